/** The HTML entities that a web site's names and notes really hold. */
const SYMBOLS = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    sbquo: '‚',
    bdquo: '„',
    laquo: '«',
    raquo: '»',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    bull: '•',
    middot: '·',
    dagger: '†',
    prime: '′',
    Prime: '″',
    acute: '´',
    deg: '°',
    times: '×',
    frac12: '½',
    sect: '§',
    copy: '©',
    reg: '®',
    trade: '™',
    euro: '€',
    pound: '£',
    iexcl: '¡',
    iquest: '¿',
    szlig: 'ß',
    aelig: 'æ',
    AElig: 'Æ',
    oelig: 'œ',
    OElig: 'Œ',
    oslash: 'ø',
    Oslash: 'Ø',
    eth: 'ð',
    ETH: 'Ð',
    thorn: 'þ',
    THORN: 'Þ',
  }),
);

/** `eacute` is an `e` with this mark on it. */
const ACCENTS = new Map(
  Object.entries({
    grave: 0x300,
    acute: 0x301,
    circ: 0x302,
    tilde: 0x303,
    uml: 0x308,
    ring: 0x30a,
    caron: 0x30c,
    cedil: 0x327,
  }),
);

/** In the order of their code points, from alpha. */
const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega'.split(
    ' ',
  );
const ALPHA = 0x3b1;
const LAST_CODE_POINT = 0x10ffff;

function characterOf(name: string): string | undefined {
  if (name.startsWith('#')) {
    const point = Number(name.replace(/^#/, '0'));
    return point > 0 && point <= LAST_CODE_POINT ? String.fromCodePoint(point) : undefined;
  }
  const greek = GREEK.indexOf(name.toLowerCase());
  if (greek >= 0) {
    const letter = String.fromCodePoint(ALPHA + greek);
    return /^[A-Z]/.test(name) ? letter.toUpperCase() : letter;
  }
  const accent = ACCENTS.get(name.slice(1));
  return (
    SYMBOLS.get(name) ??
    (accent ? (name.charAt(0) + String.fromCodePoint(accent)).normalize() : undefined)
  );
}

/** An entity that is not known is left as it is written. */
export function decodeEntities(text: string): string {
  return text.replaceAll(/&(#?\w+);/g, (whole, name: string) => characterOf(name) ?? whole);
}
