export { AllAtOnceTip, chosenWays, largerModeSuits } from "./Settings";
