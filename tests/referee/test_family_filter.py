"""The family filter on cues. The cases are model-labelled."""

import pytest

from tests.referee.verdict import misjudged

in_any_room = pytest.mark.parametrize("language", ["en", "id"])


@in_any_room
def test_a_rude_cue_is_refused(language: str) -> None:
    cases = """
        fuck | Fucking | motherfucker | clusterfuck | shit | shitty | bullshit | shithead
        asshole | ass | bitch | bitches | cunt | wanker | bastard | slut | whore | piss | pissed
        dick | DICK | dickhead | big dick | Big Dick | cock | pussy | tits | penis | porn
        fuuuck | shiiit | shitt | f*ck | f**k | f*** | sh*t | sh1t | $hit | a$$ | b!tch | f.u.c.k
        f u c k | s h i t | fu ck | fvck | fück | ѕhit | ＦＵＣＫ | holy shit | bull-shit
        baby-shit | kontol | k0nt0l | kontolmu | kontolll | memek | memeknya | ngentot | bangsat
        b4ngs4t | bajingan | jancuk | goblok | tolol | brengsek | lonte | jembut | titit
        dasar babi | anjing lu | kntl
    """
    assert misjudged(cases, "rude", language) == {}


@in_any_room
def test_an_innocent_cue_is_not_rude(language: str) -> None:
    cases = """
        Scunthorpe | peacock | cocktail | cockatoo | cockroach | cockpit | Hitchcock
        shuttlecock | Dick | Moby Dick | moby dick | Dickens | spotted dick | Fanny | Titi
        titanium | title | great tit | bass | grass | class | assassin | assess | Essex | Sussex
        sextant | cucumber | cumin | scum | grape | rapeseed | oilseed rape | rapping | therapist
        analysis | canal | Uranus | Penistone | shiitake | shitake | Shiite | Matsushita
        pussy willow | pussycat | snigger | Niger | Nigeria | raccoon | spice | scrap | butter
        button | Arsenal | booby | peeler | pistachio | poo | snot | vomit | Ana R | who're
        anjing | babi | babi hutan | anjing laut | monyet | memekik | memekarkan | kontrol
        bangsa | bangsawan | asuh | pantai | santai | tahi lalat | titik | tetes | kentut
        kentang | pepes | E. coli | mai tai | brokoli | semen
    """
    assert misjudged(cases, "allowed", language) == {}
