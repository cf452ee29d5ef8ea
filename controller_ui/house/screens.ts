/** The part of the phone's script that only a house with a past, or its owner, needs. */

export { Honours } from "../../common_ui/house/Honours";
export { HouseSheet, OwnerButton } from "../../common_ui/house/HouseSheet";
export { houseNotes } from "../../common_ui/house/words";
