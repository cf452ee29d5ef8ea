"""Each guest's language, and the meanings of cues at a mixed table."""

import json

import pytest

from huecue.hub import computers
from huecue.referee.emoji_name import has_emoji
from huecue.rooms.languages import explanation
from huecue.stores.record import read_record, write_record
from tests.support.table import NAMES, Table

UNKNOWN = "zarandaja"  # no concept has this name


def table_of(hub, *languages, **options):
    table = Table(hub, 0, **options)
    for name, language in zip(NAMES, languages, strict=False):
        table.join(name, language=language)
    return table


def at_first_cue(hub, *languages, **options):
    """The giver has the first of the languages."""
    return table_of(hub, *languages, **options).start().play_to("cue1")


def cued(hub, text, *languages, **options):
    table = at_first_cue(hub, *languages, **options)
    table.giver.act("cue", text=text)
    return table


@pytest.mark.parametrize(
    ("sent", "kept"), [("es", "es"), ("es-MX", "es"), (" ES_419 ", "es"), (None, "id")]
)
def test_a_guest_joins_in_a_language_or_has_the_rooms(hub, sent, kept):
    assert table_of(hub, sent, language="id").phones[0].you["language"] == kept


def test_only_a_guest_who_chose_no_language_follows_the_rooms(hub):
    table = table_of(hub, "en", None)
    table.tv.act("set_options", options={"language": "es"})
    assert [phone.you["language"] for phone in table.phones] == ["en", "es"]


def test_an_unknown_language_is_refused_and_changes_nothing(hub):
    table = table_of(hub, "es")
    [phone] = table.phones
    assert hub.connect().error("join", room=table.room, name="Ada", language="xx") == "bad_language"
    assert (
        hub.connect().error("join", room=table.room, token=phone.token, language="")
        == "bad_language"
    )
    assert phone.refused("set_language", language="xx") == "bad_language"
    assert table.tv.refused("set_language", language="es") == "not_a_player"
    assert (len(table.view["players"]), phone.you["language"]) == (1, "es")


def test_a_language_outlasts_a_restart_and_can_change_on_coming_back(hub):
    table = table_of(hub, "es")
    hub.restart()
    table.reconnect_all()
    assert table.phones[0].you["language"] == "es"
    again = hub.connect().join(table.room, token=table.phones[0].token, language="id")
    assert again.you["language"] == table.phones[0].you["language"] == "id"


@pytest.mark.parametrize(
    ("cue", "giver", "room"), [("rojo", "es", "en"), ("oren", "id", "en"), ("rosa", "en", "es")]
)
def test_a_colour_in_the_givers_language_or_the_rooms_is_refused(hub, cue, giver, room):
    table = at_first_cue(hub, giver, None, None, language=room)
    assert table.giver.refused("cue", text=cue) == "cue_colour"
    table.giver.act("cue", text=UNKNOWN)
    assert table.giver.refused("fix_cue", text=cue) == "cue_colour"


def test_a_spoken_cue_is_written_down_in_the_givers_language(hub):
    table = cued(hub, None, "es", None, None)
    assert table.view["cues"] == [{"text": None}]
    table.play_to("reveal")
    assert table.giver.refused("write_cue", cue=1, text="rosa") == "cue_colour"
    table.giver.act("write_cue", cue=1, text="¡Fresa!")
    assert table.view["cues"][0] == {
        "text": "Fresa",
        "language": "es",
        "meanings": {"en": "strawberry"},
    }


def test_the_referee_follows_a_change_of_language(hub):
    table = at_first_cue(hub, "id", None, None)
    assert table.giver.refused("cue", text="oren") == "cue_colour"
    table.giver.act("set_language", language="en")
    table.giver.act("cue", text="oren")


def test_a_name_is_judged_in_the_guests_language(hub):
    table = table_of(hub, "es", "en")
    assert (
        hub.connect().error("join", room=table.room, name="Culo", language="es-AR") == "name_rude"
    )
    spanish, english = table.phones
    assert spanish.refused("rename", player=spanish.id, name="Culo") == "name_rude"
    english.act("rename", player=english.id, name="Culo")


def test_every_screen_gets_the_meanings_in_the_languages_of_the_table(hub):
    table = cued(hub, "fresa", "es", "id", "en")
    meanings = {"en": "strawberry", "id": "stroberi"}
    for screen in (table.tv, *table.phones):
        assert screen.view["cues"] == [{"text": "fresa", "language": "es", "meanings": meanings}]
    assert table.giver.refused("explain_cue", cue=1, text="cherry") == "nothing_to_explain"


@pytest.mark.parametrize("languages", [(None, None, None), ("es", None, "es")])
def test_a_table_with_one_language_gets_no_meanings(hub, languages):
    table = cued(hub, "fresa", *languages, language="es")
    assert table.view["cues"] == [{"text": "fresa"}]
    assert "explain_cue" not in table.giver.view["actions"]


def test_meanings_come_and_go_with_those_who_need_them(hub):
    table = cued(hub, "strawberry", "en", "en", "en")
    late = table.join("Lucía", language="es")
    assert table.view["cues"][0]["meanings"] == {"es": "fresa"}
    late.act("set_language", language="id")
    assert table.view["cues"][0]["meanings"] == {"id": "stroberi"}
    late.act("leave")
    assert table.view["cues"] == [{"text": "strawberry"}]


def test_a_cue_keeps_the_language_that_it_was_given_in(hub):
    table = cued(hub, "fresa", "es", None, None)
    table.giver.act("set_language", language="en")
    assert table.view["cues"][0]["meanings"] == {"en": "strawberry"}


def test_a_cue_in_the_rooms_language_is_translated_from_that(hub):
    [cue] = cued(hub, "strawberry", "es", "es", "en").view["cues"]
    assert (cue["language"], cue["meanings"]) == ("en", {"es": "fresa"})


def test_no_meaning_is_shown_that_would_name_a_colour(hub):
    [cue] = cued(hub, "rose", "en", "es", "en").view["cues"]
    assert (cue.get("meanings", {}), cue["unexplained"]) == ({}, ["es"])


def test_a_giver_is_not_asked_for_a_meaning_that_only_they_would_read(hub):
    [cue] = cued(hub, "shallot", "id", "en", "en").view["cues"]  # it is "bawang merah"
    assert cue == {"text": "shallot", "language": "en"}


def test_a_meaning_with_no_language_is_for_all_who_have_none_and_is_kept(hub):
    table = cued(hub, UNKNOWN, "es", "id", "en")
    assert table.view["cues"][0]["unexplained"] == ["en", "id"]
    assert ["explain_cue" in phone.view["actions"] for phone in table.phones] == [
        True,
        False,
        False,
    ]
    assert table.phones[1].refused("explain_cue", cue=1, text="trinket") == "not_giver"
    table.giver.act("explain_cue", cue=1, text=" Trinket. ")
    assert table.giver.refused("explain_cue", cue=1, text="plum") == "nothing_to_explain"
    hub.restart()
    table.reconnect_all()
    meanings = {"en": "Trinket", "id": "Trinket"}
    explained = {"text": UNKNOWN, "language": "es", "meanings": meanings, "typed": ["en", "id"]}
    assert table.view["cues"] == [explained]
    assert table.play_to("over").view["recap"][0]["cues"][0] == explained


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("oren", "cue_colour"),
        ("ripe plum", "meaning_too_long"),
        ("darker", "meaning_adds_hint"),
        ("shit", "cue_rude"),
    ],
)
def test_a_refused_meaning_reaches_nobody_and_leaves_the_giver_another_try(hub, text, code):
    table = cued(hub, UNKNOWN, "es", "id", "en")
    version = table.view["version"]
    assert table.giver.refused("explain_cue", cue=1, text=text, confirmed=True) == code
    assert table.view["version"] == version
    table.giver.act("explain_cue", cue=1, text="trinket")


def test_the_first_cue_cannot_be_explained_as_a_further_cue(hub):
    table = cued(hub, UNKNOWN, "es", None, None)
    assert table.giver.refused("explain_cue", cue=2, text="plum") == "nothing_to_explain"
    table.play_to("cue2")
    assert "explain_cue" not in table.giver.view["actions"]
    table.giver.act("cue", text=f"{UNKNOWN} vieja")
    assert table.giver.refused("explain_cue", cue=1, text="plum") == "nothing_to_explain"
    table.giver.act("explain_cue", cue=2, text="old trinket")
    table.play_to("reveal").giver.act("explain_cue", cue=1, text="trinket")
    assert [cue["meanings"]["en"] for cue in table.view["cues"]] == ["trinket", "old trinket"]


def test_a_corrected_cue_loses_the_meaning_of_the_old_one(hub):
    table = cued(hub, "frxsa", "es", None, None)
    table.giver.act("explain_cue", cue=1, text="trinket")
    table.giver.act("fix_cue", text="fresa")
    assert table.view["cues"][0]["meanings"] == {"en": "strawberry"}


def test_a_meaning_tells_nobody_the_target_or_the_card(hub):
    table = cued(hub, UNKNOWN, "es", "id", "en")
    table.giver.act("explain_cue", cue=1, text="trinket")
    for screen in (table.tv, *table.phones[1:]):
        sent = json.dumps(screen.views)
        assert [cell for cell in table.giver.you["card"] if f'"{cell}"' in sent] == []


def test_a_computer_reads_a_cue_in_its_givers_language(hub, monkeypatch):
    seen, choose = [], computers.bots.choose_guess

    def spy(sight, *rest):
        seen.append((sight.language, sight.cue_languages))
        return choose(sight, *rest)

    monkeypatch.setattr(computers.bots, "choose_guess", spy)
    table = table_of(hub, "es")
    table.tv.act("add_bot")
    table.tv.act("add_bot")
    table.start().play_to("cue1").giver.act("cue", text="fresa")
    hub.wait(4)
    assert seen[0] == ("en", ("es",))
    assert not table.view["pawns"][0]["unsure"]


def test_a_computer_gives_its_cue_in_the_rooms_language(hub):
    table = table_of(hub, "en", language="es")
    table.tv.act("add_bot")
    table.tv.act("add_bot")
    table.tv.act("start", first_giver=table.view["players"][1]["id"])
    hub.wait(20)
    assert table.view["cues"][0]["language"] == "es"


def test_the_colour_names_of_every_guest_are_stopped(hub):
    table = at_first_cue(hub, "en", "es", "id")
    assert table.giver.refused("cue", text="rosa") == "cue_colour"
    assert table.giver.refused("cue", text="oren") == "cue_colour"
    table.giver.act("cue", text="item")  # it is the giver's own word, and black only in Indonesian


def test_a_typed_meaning_is_for_one_language_and_once_for_each(hub):
    table = cued(hub, "rendang", "id", "es", "en")
    giver = table.giver
    giver.act("explain_cue", cue=1, text="guiso", language="es-MX")
    [cue] = table.view["cues"]
    assert (cue["meanings"], cue["unexplained"], cue["typed"]) == ({"es": "guiso"}, ["en"], ["es"])
    for language in ("es", "id"):
        assert giver.refused("explain_cue", cue=1, text="mole", language=language) == (
            "nothing_to_explain"
        )
    assert giver.refused("explain_cue", cue=1, text="stew", language="xx") == "bad_language"
    giver.act("explain_cue", cue=1, text="stew")
    assert table.view["cues"][0]["meanings"] == {"es": "guiso", "en": "stew"}
    assert "explain_cue" not in giver.view["actions"]


def test_the_giver_replaces_a_meaning_once(hub):
    table = cued(hub, "papa", "es", "id", "en")
    assert table.giver.view["cues"][0]["meanings"] == {"en": "potato", "id": "kentang"}
    table.giver.act("explain_cue", cue=1, text="pope", language="en")
    assert table.view["cues"][0]["meanings"] == {"en": "pope", "id": "kentang"}
    refused = table.giver.refused("explain_cue", cue=1, text="dove", language="en")
    assert refused == "nothing_to_explain"


def test_a_meaning_is_not_typed_again_when_its_readers_come_back(hub):
    table = cued(hub, UNKNOWN, "en", "es", "en")
    table.giver.act("explain_cue", cue=1, text="baratija", language="es")
    table.phones[1].act("set_language", language="id")
    assert table.view["cues"] == [{"text": UNKNOWN, "language": "en", "unexplained": ["id"]}]
    table.phones[1].act("set_language", language="es")
    assert "explain_cue" not in table.giver.view["actions"]


def test_a_room_that_was_stored_with_one_meaning_for_everybody_still_has_it(hub):
    table = cued(hub, UNKNOWN, "es", "id", "en")
    room = hub.store.load(table.room)
    old = f'"text":"{UNKNOWN}"'.encode()
    record = write_record(room).replace(old, old + b',"meaning":"trinket"')
    room = read_record(room.code, b"%d" % room.version, record)
    known = explanation(room, room.round.cues[0])
    assert (known.meanings, known.open_languages) == ({"en": "trinket", "id": "trinket"}, set())


def has_seen_a_picture(*screens):
    return has_emoji(json.dumps([screen.views for screen in screens], ensure_ascii=False))


def test_an_emoji_reaches_each_guest_as_its_name_and_nobody_as_a_picture(hub):
    table = cued(hub, "🦃", "es", "id", "en")
    meanings = {"en": "turkey", "id": "kalkun"}
    assert table.view["cues"] == [{"text": "pavo", "language": "es", "meanings": meanings}]
    table.play_to("cue2").giver.act("cue", text=None)
    table.giver.act("write_cue", cue=2, text="🦇")
    assert table.view["cues"][1]["meanings"] == {"en": "bat", "id": "kelelawar"}
    table.giver.act("explain_cue", cue=2, text="🧛", language="en")
    assert table.view["cues"][1]["meanings"]["en"] == "vampire"
    table.play_to("over")
    assert not has_seen_a_picture(table.tv, *table.phones)


def test_an_emojis_name_with_a_colour_in_it_is_no_meaning(hub):
    [cue] = cued(hub, "🥗", "es", "id", "en").view["cues"]  # "green salad"
    assert cue["meanings"] == {"en": "salad", "id": "salad"}
    [cue] = cued(hub, "🧄", "en", "id", "es").view["cues"]  # "bawang putih"
    assert (cue["meanings"], cue["unexplained"]) == ({"es": "ajo"}, ["id"])


def test_an_emoji_corrects_only_its_own_name(hub):
    table = cued(hub, "carot", "en", "es", "en")
    assert table.giver.refused("fix_cue", text="🍌") == "not_a_typo"
    table.giver.act("fix_cue", text="🥕")
    assert table.view["cues"][0]["text"] == "carrot"


def test_a_long_name_does_not_make_room_for_a_long_meaning(hub):
    table = cued(hub, "🌽", "en", "es", "en")
    assert table.view["cues"][0]["text"] == "ear of corn"
    long = {"text": "elote tierno asado", "language": "es"}
    assert table.giver.refused("explain_cue", cue=1, **long) == "meaning_too_long"


def presented(hub, *languages):
    table = table_of(hub, *languages, presenter=True)
    table.pair_remote()
    table.approve_all()
    return table.start().play_to("cue1")


def test_a_presenter_approves_an_emojis_name_and_sees_a_meanings_language(hub):
    table = presented(hub, "en", "es", "id")
    table.giver.act("cue", text="🌶️")
    assert [p["text"] for p in table.remote.view["approvals"]["proposals"]] == ["hot pepper"]
    table.approve_all()
    table.giver.act("explain_cue", cue=1, text="ají", language="es")
    [proposal] = table.remote.view["approvals"]["proposals"]
    assert (proposal["text"], proposal["language"]) == ("ají", "es")
    assert table.view["cues"][0]["meanings"]["es"] == "chile picante"
    table.approve_all()
    assert table.view["cues"][0]["meanings"] == {"es": "ají", "id": "cabai pedas"}
    assert not has_seen_a_picture(table.tv, table.remote, *table.phones)


def test_a_strike_takes_every_meaning_and_any_that_awaits_approval(hub):
    table = presented(hub, "en", "es", "id")
    table.giver.act("cue", text="🥕")
    table.approve_all()
    table.giver.act("explain_cue", cue=1, text="calabaza", language="es")
    table.remote.act("strike", text="carrot")
    assert table.view["cues"] == [{"text": None, "struck": True}]
    assert table.remote.view["approvals"]["proposals"] == []
    assert b"wortel" not in write_record(hub.store.load(table.room))
