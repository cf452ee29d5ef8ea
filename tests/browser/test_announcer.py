"""What the TV says: with the hub's stand-in voice, and with a synthesiser that writes it down."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import menu, shows, skip_time, stop_clock
from tests.support.spies import SYNTHESISER, says
from tests.support.strings import catalogue
from tests.support.table import Table
from tests.voice.listening import listening_tv
from tests.voice.stand_in_voice import speaking_hub

NOTE_LEVELS = """() => {
  window.levels = [];
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
    levels.push(level);
    return setTargetAtTime.call(this, level, ...rest);
  };
}"""


def speaking_tv(guests, table, **options):
    tv = guests.tv_of(table, script=SYNTHESISER, **options)
    tv.mouse.click(1, 1)
    return tv


def plays(tv, words):
    tv.wait_for_function("(words) => played.at(-1)?.caption.includes(words)", arg=words)


@pytest.fixture(scope="module")
def voice_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("voice")


@pytest.fixture(scope="module")
def voiced_hub(start_module_hub, voice_folder):
    return speaking_hub(start_module_hub, voice_folder)


@pytest.fixture
def voiced(voiced_hub, guests_of):
    """Guests of a hub that has an English voice."""
    return guests_of(voiced_hub)


def test_the_hubs_voice_is_fetched_ahead_and_a_late_line_is_dropped(voiced, voice_folder):
    table = Table(voiced.hub)
    tv = listening_tv(voiced, table)
    table.start().play_to("cue1")
    tv.wait_for_function("() => !busy && asked.some((text) => text.endsWith(':'))")
    (voice_folder / "slow").touch()
    table.giver.act("cue", text="banana")
    plays(tv, "banana")  # its opening words, since the hub can make nothing now

    table.mover.act("guess", cell=table.giver.you["target"])
    table.play_to("cue2")
    table.giver.act("cue", text="papaya")
    expect(tv.locator(".caption")).to_contain_text("papaya")
    skip_time(tv, 4000)
    (voice_folder / "slow").unlink()
    table.tv.ok("say", text="This is answered after the late line.")

    stop_clock(tv)
    shows(tv, table.play_to("reveal").view)
    tv.wait_for_function("() => asked.some((text) => text.includes('Budi'))")
    before = tv.evaluate("played.map(({ caption }) => caption)")
    assert not any("papaya" in caption or "Budi" in caption for caption in before)
    skip_time(tv, 3500)  # to the bullseye
    plays(tv, "Budi")


def test_a_struck_cue_is_cut_off_in_the_hubs_voice_even_in_a_pause(voiced):
    table = Table(voiced.hub).start().play_to("cue1")
    tv = listening_tv(voiced, table)
    tv.wait_for_function("() => !busy")
    stop_clock(tv)
    tv.evaluate("window.hurry = 0.001")  # so that the line cannot end by itself
    table.giver.act("cue", text="banana")
    tv.wait_for_function("() => asked.includes('banana.') && busy === 1")
    table.tv.act("pause")
    shows(tv, table.view)
    expect(tv.locator(".caption")).to_contain_text("banana")

    table.tv.act("strike", text="banana")
    tv.wait_for_function("() => !busy")
    expect(tv.get_by_text("banana")).to_have_count(0)
    assert tv.evaluate("played.length") == 1, "the line's second piece, the cue, is never begun"


def test_a_phone_with_no_tv_keeps_its_teams_cue_to_itself_until_the_reveal(guests, real_hub):
    table = Table(real_hub, mode="teams", no_tv=True).start()
    phone = guests.phone_of(table, table.phone(table.team(0)["placer"]), script=SYNTHESISER)
    phone.menu("Sound")
    phone.page.get_by_role("switch", name="The announcer's voice").tap()
    stop_clock(phone.page)
    for _ in range(3):
        shows(phone.page, table.play_teams_phase().view)
        skip_time(phone.page, 3000)
    before = phone.page.evaluate("JSON.stringify(spoken)")

    shows(phone.page, table.play_teams_phase().view)
    cues = [cue["text"] for cue in table.team(0)["cues"]]
    assert [cue for cue in cues if cue in before] == []
    skip_time(phone.page, 2200)  # until both teams' cues are up
    says(phone.page, cues[0])


def test_the_music_dips_while_the_voice_speaks_and_then_comes_back(voiced):
    table = Table(voiced.hub).start().play_to("cue1")
    tv = listening_tv(voiced, table, stored={"volumes": {"music": 5, "effects": 0}})
    tv.wait_for_function("() => !busy")
    tv.evaluate(NOTE_LEVELS)
    table.giver.act("cue", text="banana")
    plays(tv, "banana")
    tv.wait_for_function("() => levels.includes(0.075) && levels.at(-1) === 0.25")


def test_a_language_that_the_hub_has_no_voice_for_gets_the_browsers_best(voiced):
    table = Table(voiced.hub, 3, language="id")
    tv = speaking_tv(voiced, table, locale="id")  # or it starts in English, and may greet in that
    table.join("李雷")
    assert says(tv, "teman kita") == "device"
    expect(tv.locator(".caption")).to_contain_text("李雷")
    table.start().play_to("cue1").giver.act("cue", text="pisang")
    says(tv, "pisang")


def test_how_to_play_is_spoken_in_place_of_the_commentary(guests, real_hub):
    table = Table(real_hub)
    tv = speaking_tv(guests, table, stored={"taught": False})
    table.start()
    says(tv, catalogue("en")["voice.howTo.classic.pick"][:12])
    table.play_to("cue1").giver.act("cue", text="banana")
    says(tv, "banana")


def test_a_line_that_the_game_has_overtaken_is_cut_short(guests, real_hub):
    table = Table(real_hub)
    tv = speaking_tv(guests, table)
    tv.evaluate("window.stuck = true")
    table.start()
    assert says(tv, "Sari") == "english"
    table.play_to("cue1").giver.act("cue", text="banana")
    expect(tv.locator(".caption")).to_contain_text("banana")
    assert tv.evaluate("cancelled") > 0
    says(tv, "banana")


def test_a_pause_lets_the_line_in_hand_end_and_it_is_not_said_again(guests, real_hub):
    table = Table(real_hub).start().play_to("cue1")
    tv = speaking_tv(guests, table)
    tv.evaluate("window.stuck = true")
    stop_clock(tv)
    table.giver.act("cue", text="banana")
    says(tv, "banana")
    table.tv.act("pause")
    shows(tv, table.view)
    expect(tv.locator(".caption")).to_contain_text("banana")
    skip_time(tv, 10_000)
    expect(tv.get_by_text("banana.")).to_have_count(0)
    table.tv.act("resume")
    shows(tv, table.view)
    assert tv.evaluate("JSON.stringify(spoken)").count("banana") == 1


def test_it_is_silent_before_the_first_click_and_when_muted_but_the_captions_go_on(
    guests, real_hub
):
    table = Table(real_hub)
    tv = guests.tv_of(table, script=SYNTHESISER)
    table.start()
    expect(tv.locator(".caption")).to_contain_text("Sari")
    menu(tv, "Sound")
    tv.get_by_role("switch", name="sound").click()
    table.play_to("cue1").giver.act("cue", text="banana")
    expect(tv.locator(".caption")).to_contain_text("banana")
    assert tv.evaluate("spoken") == []


def test_without_a_voice_the_settings_say_why(guests, real_hub):
    tv = guests.tv_of(Table(real_hub).start(), script="speechSynthesis.getVoices = () => []")
    menu(tv, "Sound")
    expect(tv.get_by_text("This browser has no English voice")).to_be_visible()


def test_a_guest_is_greeted_once_the_host_approves_their_name(guests, real_hub):
    table = Table(real_hub, 0, presenter=True)
    table.pair_remote()
    tv = speaking_tv(guests, table)
    table.join("Henry II")
    shows(tv, table.view)
    assert tv.evaluate("spoken") == []
    table.approve_all()
    says(tv, "Henry the second")
    expect(tv.locator(".caption")).to_contain_text("Henry II")


def test_a_typed_meaning_is_spoken_like_any_other(guests, real_hub):
    table = Table(real_hub, 0)
    for name, language in (("Sari", "es"), ("Budi", "en"), ("Dewi", "id")):
        table.join(name, language=language)
    tv = speaking_tv(guests, table.start().play_to("cue1"))
    table.giver.act("cue", text="chancleta")
    says(tv, "chancleta")
    table.giver.act("explain_cue", cue=1, text="selop", language="id")
    table.giver.act("explain_cue", cue=1, text="sandal", confirmed=True, language="en")
    says(tv, ": sandal.")
    assert "selop" not in tv.evaluate("JSON.stringify(spoken)")


@pytest.mark.parametrize("mode", ["classic", "together", "crowd", "party", "teams"])
def test_the_tv_calls_the_turn_of_a_guest_who_plays_by_ear(guests, real_hub, mode):
    table = Table(real_hub, 5, mode=mode)
    for phone in table.phones:
        phone.act("read_to_me", on=True)
    table.start().play_to("cue1" if mode != "party" else "guess1")
    tv = speaking_tv(guests, table)
    stop_clock(tv)
    if mode == "party":
        table.play_to("reveal")
    shows(tv, table.play_to("guess1").view)
    name_of = {player["id"]: player["name"] for player in table.view["players"]}
    names = [name_of[player] for player in table.view["waiting"]]
    calls = [line.split("{names}") for line in catalogue("en")["voice.turn.guess"]]
    listed = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    wanted = [listed.join(call) for call in calls]
    is_called = "(lines) => spoken.some(({ text }) => lines.includes(text))"
    for _ in range(10):  # in Party, the cue is read first
        if tv.evaluate(is_called, wanted):
            return
        skip_time(tv, 500)
    raise AssertionError(tv.evaluate("spoken"))
