const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_ROMAN = 3999;

function roman(count: number): string {
  const [letters = "", value = 0] = ROMAN.find(([, worth]) => worth <= count) ?? [];
  return value === 0 ? "" : letters + roman(count - value);
}

/** After z come aa, ab, and so on. */
function alphabetic(count: number): string {
  return count < 1
    ? ""
    : alphabetic(Math.floor((count - 1) / 26)) + String.fromCharCode(97 + ((count - 1) % 26));
}

/** The number of an item in a list whose `type` is, as in HTML, a, A, i or I. Any other gives digits. */
export function numeral(count: number, type = "1"): string {
  if (!/^[ai]$/i.test(type) || count < 1 || count > MAX_ROMAN) return String(count);
  const text = /a/i.test(type) ? alphabetic(count) : roman(count);
  return /[AI]/.test(type) ? text.toUpperCase() : text;
}
