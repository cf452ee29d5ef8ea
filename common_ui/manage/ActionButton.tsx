import type { ComponentChildren, JSX } from "preact";
import { Button } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import type { Action } from "../protocol";
import { can } from "../view/view";

interface Props extends RoomProps {
  action: Action;
  kind?: "main" | "quiet";
  children: ComponentChildren;
}

/** A button that sends an action. It is there only while the hub offers that action. */
export function ActionButton(props: Props): JSX.Element | null {
  const { connection, view, action, kind, children } = props;
  if (!can(view, action.type)) return null;
  return (
    <Button kind={kind} onClick={() => connection.act(action)}>
      {children}
    </Button>
  );
}
