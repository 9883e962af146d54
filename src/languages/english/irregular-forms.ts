/** Reads entries of a lemma followed by its forms. */
function lemmasByForm(table: string): ReadonlyMap<string, string> {
  return new Map(
    table.split(",").flatMap((entry) => {
      const [lemma, ...forms] = entry.trim().split(/\s+/);
      return forms.map((form): [string, string] => [form, lemma]);
    }),
  );
}

/** Forms that are no verb's base form, with the clitics as they are typed with and without the apostrophe. */
export const PRESENT_FORMS = lemmasByForm(`
  be am are is 'm 're 's m re s r ai, have has 've ve 'ave hath of, do does doth, go goes gon gonna,
  want wan wanna, get gotta`);

/** Prefixed verbs such as `rewrote` and `overtaken` are left to the lemmatiser. */
export const PAST_FORMS = lemmasByForm(`
  abide abode, arise arose arisen, awake awoke awoken, be was were been, bear bore born borne, beat beaten,
  become became, begin began begun, bend bent, bereave bereft, beseech besought, bid bade bidden, bind bound,
  bite bit bitten, bleed bled, bless blest, blow blew blown, break broke broken, breed bred, bring brought,
  build built, burn burnt, buy bought, catch caught, choose chose chosen, cleave cleft cloven, cling clung,
  clothe clad, come came, creep crept, deal dealt, dig dug, dive dove, do did done, draw drew drawn, dream dreamt,
  drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt,
  fight fought, find found, flee fled, fling flung, fly flew flown, forsake forsook forsaken, freeze froze frozen,
  get got gotten, gild gilt, gird girt, give gave given, go went gone, grind ground, grow grew grown, hang hung,
  have had 'd d, hear heard, hew hewn, hide hid hidden, hold held, keep kept, kneel knelt, know knew known,
  lay laid, lead led, lean leant, leap leapt, learn learnt, leave left, lend lent, lie lay lain, light lit,
  lose lost, make made, mean meant, meet met, mow mown, pay paid, plead pled, prove proven, ride rode ridden,
  ring rang rung, rise rose risen, run ran, saw sawn, say said, see saw seen, seek sought, sell sold, send sent,
  sew sewn, shake shook shaken, shave shaven, shear shorn, shine shone, shit shat, shoe shod, shoot shot,
  show shown, shrink shrank shrunk shrunken, sing sang sung, sink sank sunk sunken, sit sat, slay slew slain,
  sleep slept, slide slid, sling slung, slink slunk, smell smelt, smite smote smitten, sneak snuck, sow sown,
  speak spoke spoken, speed sped, spell spelt, spend spent, spill spilt, spin spun, spit spat, spoil spoilt,
  spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk,
  strew strewn, stride strode stridden, strike struck stricken, string strung, strive strove striven,
  swear swore sworn, sweep swept, swell swollen, swim swam swum, swing swung, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, tread trod trodden, wake woke woken,
  wear wore worn, weave wove woven, weep wept, win won, wind wound, wring wrung, write wrote written`);

export const MODAL_FORMS = lemmasByForm("can ca, will wo 'll ll, would 'd d, shall sha");

export const PLURAL_FORMS = lemmasByForm(`
  alumnus alumni, appendix appendices, axis axes, bacterium bacteria, cactus cacti, calf calves,
  corpus corpora, crisis crises, criterion criteria, curriculum curricula, elf elves, focus foci, foot feet,
  formula formulae, fungus fungi, goose geese, half halves, hoof hooves, index indices, knife knives, larva larvae,
  leaf leaves, life lives, loaf loaves, louse lice, matrix matrices, memorandum memoranda, mouse mice,
  nucleus nuclei, oasis oases, ox oxen, phenomenon phenomena, radius radii, scarf scarves, self selves,
  shelf shelves, stimulus stimuli, stratum strata, thief thieves, tooth teeth, vertebra vertebrae,
  vertex vertices, wife wives, wolf wolves, clothes clothes, economics economics, headquarters headquarters,
  mathematics mathematics, news news, physics physics, politics politics, series series, species species`);

export const COMPARED_FORMS = lemmasByForm(`
  good better best, bad worse worst, far farther farthest further furthest, old elder eldest, more more, most most,
  less less lesser, least least`);
