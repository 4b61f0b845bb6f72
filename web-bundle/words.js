// Made from crates/words/catalogue by `cargo xtask web`.
export const pageCannotStart = (/** @type {string} */ the_cause) => `Hedgerow could not start (${the_cause}). It needs a recent browser, and a web server rather than a file.`;
export const photoFound = () => `Found it: from the green dot to the red one.`;
export const photoLooking = () => `Looking for the maze…`;
export const photoNoWay = () => `There is no way between its ends. Tap the start, and then the goal.`;
export const photoSolved = () => `The way through is drawn in red.`;
export const photoTapEnds = () => `Tap the start, and then the goal.`;
export const photoTapGoal = () => `Now tap the goal.`;
export const photoUnread = () => `it could not be read here. Check the connection, or try a smaller file.`;
