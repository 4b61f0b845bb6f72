// Made from crates/words/catalogue by `cargo xtask web`.
import { say } from "./wording.js";
export const pageCannotStart = (/** @type {string} */ the_cause) => say(814, the_cause);
export const photoFound = () => say(957);
export const photoLooking = () => say(958);
export const photoNoWay = () => say(959);
export const photoSolved = () => say(962);
export const photoTapEnds = () => say(963);
export const photoTapGoal = () => say(964);
export const photoUnread = () => say(966);
