from huecue.game.players import givers_to_come as givers_to_come
