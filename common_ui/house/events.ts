import type * as wire from "../protocol";

/** The events about a house, each with its message and its answer. */
export interface HouseRequests {
  create: [wire.CreateInHouse, wire.Created];
  book_cues: [wire.BookPage, wire.BookCues];
  book_misses: [wire.BookPage, wire.BookMisses];
  book_pairs: [wire.BookPage, wire.BookPairs];
  book_games: [wire.BookPage, wire.BookGames];
  book_players: [wire.BookPage, wire.BookPlayers];
  book_game: [wire.WhichGame, wire.FoundGame];
  remove_game: [wire.WhichGame, object];
  remove_player: [wire.WhichPlayer, object];
  strike_cue: [wire.WhichCue, object];
  merge_players: [wire.MergePlayers, object];
  house_secret: [object, wire.HouseSecret];
  unlock_house: [wire.HouseSecret, wire.HouseUnlocked];
  forget_house: [object, object];
  switch_house: [wire.SwitchHouse, object];
}
