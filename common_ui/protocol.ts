// Generated from the hub's types by `make protocol`. Do not edit.

export interface Options {
  language: string;
  turn_seconds: number | null;
  family_filter: boolean;
  locked: boolean;
  hide_code: boolean;
  all_at_once: boolean;
  turns: number | null;
  gentle: boolean;
  strict: boolean;
  free_choice: boolean;
  audience: boolean;
  far_away: boolean;
}

export interface PlayerView {
  id: string;
  name: string;
  initial: string;
  pawn: number;
  status: "left" | "removed" | "seated" | "waiting" | "watching";
  score: number;
  gained: number | null;
  connected: boolean;
  bot: "easy" | "normal" | "sharp" | null;
}

export interface CueView {
  text: string | null;
}

export interface ObjectionView {
  by: string;
  judge: string;
}

export interface PawnView {
  player: string;
  cell: string;
  cue: number;
  points: number | null;
  unsure: boolean;
}

export interface AudienceView {
  player: string;
  score: number;
  cell: string | null;
}

export interface ClaimView {
  id: number;
  player: string | null;
}

export interface Standing {
  player: string;
  score: number;
}

export interface RoundView {
  giver: string;
  cues: Array<CueView>;
  pawns: Array<PawnView>;
  target: string | null;
}

export interface PublicView {
  version: number;
  step: number;
  room: string;
  game: number;
  board: string;
  options: Options;
  fixed_options: Array<string>;
  phase: "lobby" | "pick" | "cue1" | "guess1" | "cue2" | "guess2" | "reveal" | "over";
  paused: boolean;
  round: number;
  rounds: number;
  players: Array<PlayerView>;
  others: Array<PlayerView>;
  needed: number;
  captain: string | null;
  giver: string | null;
  next_giver: string | null;
  turn: string | null;
  waiting: Array<string>;
  queue: Array<string>;
  clashed: Array<string>;
  now: number;
  since: number;
  deadline: number | null;
  cues: Array<CueView>;
  used_cues: Array<string>;
  max_words: number;
  can_swap_card: boolean;
  can_fix_cue: boolean;
  can_object: boolean;
  objection: ObjectionView | null;
  pawns: Array<PawnView>;
  target: string | null;
  audience: Array<AudienceView>;
  claims: Array<ClaimView>;
  winner: string | null;
  tie_break: "gave_last" | "seat_order" | null;
  standings: Array<Standing>;
  recap: Array<RoundView>;
}

export interface You {
  id: string;
  status: "left" | "removed" | "seated" | "waiting" | "watching";
  card: [string, string, string, string] | null;
  target: string | null;
  hidden_guess: string | null;
}

export interface Board {
  id: string;
  rows: number;
  columns: number;
  cells: Record<string, string>;
  looks: Record<string, [string, string, string]>;
}

export interface Invitation {
  base: string;
  adapter: string;
  url: string;
  qr: Array<string>;
}

export interface NearbyRoom {
  room: string;
  players: number;
}

export interface OptionChanges {
  language?: string;
  turn_seconds?: number | null;
  family_filter?: boolean;
  locked?: boolean;
  hide_code?: boolean;
  all_at_once?: boolean;
  turns?: number | null;
  gentle?: boolean;
  strict?: boolean;
  free_choice?: boolean;
  audience?: boolean;
  far_away?: boolean;
}

export interface Create {
  key?: string | null;
  options?: OptionChanges | null;
}

export interface Created {
  room: string;
  token: string;
}

export interface Watch {
  room: string;
  token?: string | null;
}

export interface Watching {
  room: string;
  host: boolean;
}

export interface Join {
  room: string;
  name?: string | null;
  key?: string | null;
  token?: string | null;
  only_watch?: boolean;
}

export interface Joined {
  room: string;
  player: string;
  token: string;
  status: "left" | "removed" | "seated" | "waiting" | "watching";
}

export interface Claim {
  room: string;
  name?: string | null;
  key?: string | null;
}

export interface Claimed {
  token: string;
}

export interface Acted {
  version: number;
}

export interface Aim {
  cell: string;
}

export interface Aimed {
  player: string;
  cell: string;
}

export interface Speech {
  ready: boolean;
  laptop: boolean;
}

export interface Microphone {
  on: boolean;
}

export interface Listen {
  through: "laptop" | "phone";
}

export interface Recording {
  clip: number;
}

export interface Audio {
  clip: number;
  pcm: string;
}

export interface AudioTaken {
  more: boolean;
}

export interface Heard {
  stage: "done" | "listening" | "thinking";
  text: string | null;
  error: string | null;
}

export interface PickAction {
  type: "pick";
  cell: string;
  id?: string | number | null;
  step?: number | null;
}

export interface NewCardAction {
  type: "new_card";
  id?: string | number | null;
  step?: number | null;
}

export interface CueAction {
  type: "cue";
  text: string | null;
  confirmed?: boolean;
  id?: string | number | null;
  step?: number | null;
}

export interface FixCueAction {
  type: "fix_cue";
  text: string | null;
  confirmed?: boolean;
  id?: string | number | null;
  step?: number | null;
}

export interface SkipCueAction {
  type: "skip_cue";
  id?: string | number | null;
  step?: number | null;
}

export interface GuessAction {
  type: "guess";
  cell: string;
  unsure?: boolean;
  id?: string | number | null;
  step?: number | null;
}

export interface ObjectAction {
  type: "object";
  id?: string | number | null;
  step?: number | null;
}

export interface StartAction {
  type: "start";
  first_giver?: string | null;
  id?: string | number | null;
  step?: number | null;
}

export interface RematchAction {
  type: "rematch";
  first_giver?: string | null;
  id?: string | number | null;
  step?: number | null;
}

export interface ToLobbyAction {
  type: "to_lobby";
  id?: string | number | null;
  step?: number | null;
}

export interface ReorderAction {
  type: "reorder";
  players: Array<string>;
  id?: string | number | null;
  step?: number | null;
}

export interface SetOptionsAction {
  type: "set_options";
  options: OptionChanges;
  id?: string | number | null;
  step?: number | null;
}

export interface SkipTurnAction {
  type: "skip_turn";
  id?: string | number | null;
  step?: number | null;
}

export interface PassGiverAction {
  type: "pass_giver";
  id?: string | number | null;
  step?: number | null;
}

export interface TakeBackAction {
  type: "take_back";
  id?: string | number | null;
  step?: number | null;
}

export interface RemoveAction {
  type: "remove";
  player: string;
  id?: string | number | null;
  step?: number | null;
}

export interface SetCaptainAction {
  type: "set_captain";
  player: string;
  id?: string | number | null;
  step?: number | null;
}

export interface PauseAction {
  type: "pause";
  id?: string | number | null;
  step?: number | null;
}

export interface ResumeAction {
  type: "resume";
  id?: string | number | null;
  step?: number | null;
}

export interface EndAction {
  type: "end";
  id?: string | number | null;
  step?: number | null;
}

export interface AddBotAction {
  type: "add_bot";
  level?: "easy" | "normal" | "sharp";
  player?: string | null;
  id?: string | number | null;
  step?: number | null;
}

export interface AnswerClaimAction {
  type: "answer_claim";
  claim: number;
  approve: boolean;
  id?: string | number | null;
  step?: number | null;
}

export interface RuleAction {
  type: "rule";
  stands: boolean;
  id?: string | number | null;
  step?: number | null;
}

export interface NextAction {
  type: "next";
  id?: string | number | null;
  step?: number | null;
}

export interface LeaveAction {
  type: "leave";
  id?: string | number | null;
  step?: number | null;
}

export interface RenameAction {
  type: "rename";
  player: string;
  name: string;
  id?: string | number | null;
  step?: number | null;
}

export interface AudienceGuessAction {
  type: "audience_guess";
  cell: string;
  id?: string | number | null;
  step?: number | null;
}

export type Action =
  | PickAction
  | NewCardAction
  | CueAction
  | FixCueAction
  | SkipCueAction
  | GuessAction
  | ObjectAction
  | StartAction
  | RematchAction
  | ToLobbyAction
  | ReorderAction
  | SetOptionsAction
  | SkipTurnAction
  | PassGiverAction
  | TakeBackAction
  | RemoveAction
  | SetCaptainAction
  | PauseAction
  | ResumeAction
  | EndAction
  | AddBotAction
  | AnswerClaimAction
  | RuleAction
  | NextAction
  | LeaveAction
  | RenameAction
  | AudienceGuessAction;
