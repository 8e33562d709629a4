// Letters that look like other letters, and that Unicode's normal forms leave apart. Unicode's own list of confusables
// is too wide for names: it makes "Marnie" the same as "Mamie", and "Ian" the same as "Lan".

/** Each letter of the first string stands for the one at its place in the second. All are in lower case. */
const PAIRS: readonly (readonly [string, string])[] = [
  // Cyrillic and Greek, where the small letter or its capital has a Latin twin.
  ['авекмнорстухіјѕԛԝһӏ', 'abekmhopctyxijsqwhi'],
  ['αβεζηικμνορτυχϳ', 'abezhikmnoptyxj'],
  // The two sigmas, and Latin letters with two codes.
  ['ςðɖɑɡǝ', 'σđđagə'],
  // A Persian or Urdu keyboard has its own codes for these Arabic letters and digits.
  ['یىکھہ۰۱۲۳۷۸۹', 'ييكهه٠١٢٣٧٨٩'],
  // Kanji that look like katakana.
  ['力工口二夕卜八一', 'カエロニタトハー'],
  // Radicals, which text copied from a PDF has in place of the kanji.
  ['⺠⻁⻄⻑⻘⻝⻤⻨⻩⻫⻭⻯⻲', '民虎西長青食鬼麦黄斉歯竜亀'],
  // Forms of a kanji that a school's list keeps, and that a child cannot type.
  ['髙﨑𠮷德', '高崎吉徳'],
];

const TWINS = new Map(
  PAIRS.flatMap(([from, to]) => Array.from(from, (letter, index) => [letter, to[index]!] as const)),
);

export const withoutLookAlikes = (lowerCase: string): string =>
  Array.from(lowerCase, (letter) => TWINS.get(letter) ?? letter).join('');
