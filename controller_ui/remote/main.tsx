import { render } from "preact";
import { guardTaps } from "../../common_ui/controls/tapGuard";
import { codeInAddress } from "../../common_ui/hub/code";
import { watchTyping } from "../../common_ui/hub/upgrade";
import { mixer } from "../../common_ui/sound/mixer";
import { closeDialogsOnBack } from "../backButton";
import { followViewport } from "../viewport";
import { RemoteEntry } from "./entry";
import { Remote } from "./Remote";
import "../../common_ui/theme.css";

const entry = new RemoteEntry(codeInAddress());
// A new code that is scanned into this same tab changes only the fragment, which loads nothing.
window.addEventListener("hashchange", () => location.hash && location.reload());
followViewport();
closeDialogsOnBack();
guardTaps(document.body);
watchTyping();
mixer.unlockOnUse("phone");
render(<Remote entry={entry} />, document.getElementById("app") ?? document.body);
