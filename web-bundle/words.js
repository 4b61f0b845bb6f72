// Made from crates/words/catalogue by `cargo xtask web`.
import { say } from "./wording.js";
export const pageCannotStart = (/** @type {string} */ the_cause) => say(812, the_cause);
export const photoFound = () => say(955);
export const photoLooking = () => say(956);
export const photoNoWay = () => say(957);
export const photoSolved = () => say(960);
export const photoTapEnds = () => say(961);
export const photoTapGoal = () => say(962);
export const photoUnread = () => say(964);
