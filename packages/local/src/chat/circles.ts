/** The longest phrase, in tokens, whose repeating is noticed. */
const LONGEST_PHRASE = 64;
/** So many tokens of exact repetition are far more than a rule under a heading or a row of zeros takes. */
const REPEATED = 256;

/** Gives a function that takes a reply's tokens in turn, and says whether the reply has gone round in circles. */
export function watchForCircles(): (token: number) => boolean {
  const tokens: number[] = [];
  let streaks = Array.from({ length: LONGEST_PHRASE }, () => 0);
  return (token) => {
    streaks = streaks.map((streak, index) => (tokens.at(-1 - index) === token ? streak + 1 : 0));
    tokens.push(token);
    return streaks.some((streak) => streak >= REPEATED);
  };
}
