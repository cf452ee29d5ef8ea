"""The benchmark's lines."""


def figure(what: str, value: str) -> None:
    print(f"  {what:<58}{value}", flush=True)


def target(what: str, value: float, at_most: float, unit: str = "×") -> None:
    verdict = "met" if value <= at_most else "NOT MET"
    figure(what, f"{value:.2f}{unit} (at most {at_most:g}{unit}: {verdict})")
