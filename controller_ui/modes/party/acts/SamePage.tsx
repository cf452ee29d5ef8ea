import type { JSX } from "preact";
import { Choices, Matches } from "../../../../common_ui/modes/party/Matches";
import { t } from "../../../../common_ui/strings/i18n";
import { nameOf, namesOrCount } from "../../../../common_ui/view/view";
import type { Outcome } from "../../../reveal/outcome";
import type { PhoneProps } from "../../../room/Screen";
import { QuickReveal } from "../QuickReveal";
import "./SamePage.css";

/** There is no true colour, so a result says whom its owner matched. */
export function SamePageReveal(props: PhoneProps): JSX.Element {
  const { view } = props;
  const headline = ({ pawns: [pawn], gained }: Outcome): string => {
    const names = (pawn?.matches ?? []).map((id) => nameOf(view, id));
    if (names.length) return t("party.same_page.with", { names: namesOrCount(names) });
    // A pawn from the audience scores, but is nobody's match.
    return t(gained ? "result.warm" : "party.same_page.alone", { variant: view.round });
  };
  return (
    <QuickReveal {...props} line={t("party.same_page.reveal")} headline={headline}>
      <div class="stage camps" aria-hidden="true">
        <Matches {...props} />
      </div>
      <Choices {...props} />
    </QuickReveal>
  );
}
