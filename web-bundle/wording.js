// Says the messages of a language's table, as crates/words does. Its marks.rs gives the form.

const [NEXT, ARGUMENT, CHOICE, THEN, END] = "\x1e\x01\x02\x03\x04";

/** @type {string[]} */
let messages = [];

/** @param {string} table */
export function speak(table) {
  messages = table.split(NEXT).slice(1);
}

/**
 * With no table, it gives the bare values, which may still tell why.
 * @param {number} place
 * @param {(string | number)[]} values
 */
export function say(place, ...values) {
  const message = messages[place];
  let at = 0;
  const follow = () => {
    let text = "";
    for (let mark = message[at++]; mark && mark !== END; mark = message[at++]) {
      const value = mark === ARGUMENT || mark === CHOICE ? values[Number(message[at++])] : mark;
      text += mark === CHOICE ? choose(value) : value;
    }
    return text;
  };
  /** @type {(value: string | number) => string} */
  const choose = (value) => {
    const condition = message.slice(at, message.indexOf(THEN, at));
    at += condition.length + 1;
    const branch = follow();
    const otherwise = condition ? choose(value) : branch;
    return condition && meets(value, condition) ? branch : otherwise;
  };
  return message === undefined ? values.join(" ") : follow();
}

/**
 * @param {string | number} value
 * @param {string} condition
 */
function meets(value, condition) {
  if (typeof value === "string") return value === condition;
  const rule = condition.replace(/^not /, "");
  const holds = rule.split(" or ").some((all) => all.split(" and ").every((it) => relates(value, it)));
  return holds === (rule === condition);
}

/**
 * @param {number} number
 * @param {string} relation Such as `n = 1`, or `n % 100 != 0,12..14`.
 */
function relates(number, relation) {
  const [list, sign, divisor] = relation.split(" ").reverse();
  const rest = number % (Number(divisor) || Infinity);
  const ranges = list.split(",").map((range) => range.split("..").map(Number));
  return ranges.some(([low, high = low]) => low <= rest && rest <= high) === (sign === "=");
}
