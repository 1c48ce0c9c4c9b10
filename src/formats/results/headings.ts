import { plainHeading } from '../read-table';

const PERSON = '(?:student|pupil|learner|player|participant|candidate|respondent|child|user)s?';

const YOUR =
  '(?:(?:please)?(?:whats|whatis|enter|type|write|put|select|choose|tell(?:me|us))(?:in|down)?)?your';
const NAME = `(?:full|display|nick|first(?:name)?and(?:last|sur))?names?(?:and(?:surname|class|form|group))?(?:here|below|please)*`;
const NAME_ABROAD = [
  '(?:(?:cuáles|escribe)?[ts]u)?(?:nombre(?:completo|yapellidos?)?|apodo)|cómotellamas',
  '(?:(?:quelest)?(?:ton|votre))?(?:nom(?:complet|(?:et)?prénom)?|prénom(?:et)?nom)',
  '(?:dein|ihr)name|vorundnachname|wieheißtdu',
  'naam|nome(?:completo)?|namn|navn|élève|schüler(?:in)?|alumn[oa]|estudiante|leerling',
].join('|');
const TIMESTAMP =
  'timestamp|starttime|horodateur|zeitstempel|marcatemporal|tijdstempel|carimbodedatahora|informazionicronologiche';
/** Counts and shares that a platform has worked out from the answers. */
const STATISTIC =
  '(?:incorrect|wrong)(?:answers?)?|unattempted|answered|(?:question)?accuracy|questiontype|percentcorrect|(?:earned|possible)points|totalquestions\\w*|totaltime\\w*|averagetime\\w*|puntuación(?:total)?';

// Each is matched against a whole heading, in lower case, with only its letters and digits.
const PATTERNS = {
  name: `${PERSON}|(?:${PERSON}|${YOUR}|whatis)?${NAME}|nameof${PERSON}|whoareyou|${NAME_ABROAD}`,
  firstName: `(?:${PERSON}|${YOUR})?(?:firstname|forename|givenname)|first|prénom|vorname|voornaam`,
  lastName: `(?:${PERSON}|${YOUR})?(?:surname|lastname|familyname)|last|nomdefamille|nachname|achternaam|apellidos?`,
  email: `(?:${PERSON}|your|school)?email(?:address|adresse|adres)?|username|courriel|adresse(?:email|de(?:courriel|messagerie))|(?:direcciónde)?correo(?:electrónico)?`,
  id: `(?:${PERSON})?id(?:number)?|${PERSON}(?:number|no|code)|upn|admission(?:number|no)`,
  attempt: 'attempt(?:number|no)?|try',
  question: 'question(?:text)?|problem|prompt|stem|frage|pregunta',
  questionLabel: 'question(?:number|no|id)',
  answer: `(?:${PERSON}|given|their)?(?:answer|response)(?:text|given)?|antwort|réponse|respuesta`,
  key: '(?:correct|right|expected|model)(?:answers?|response)?|(?:answer)?key|solution|markscheme',
  points: 'points?|score|marks?|correctincorrect|iscorrect|result',
  topic: 'topic|strand',
  total:
    '(?:grade|total(?:score|points|marks?)?|score|overallscore|marks?|points|percent(?:age)?)(?:points)?(?:outof)?\\d*',
  timestamp: TIMESTAMP,
  statistic: STATISTIC,
  // Columns about the pupil or the sitting, which hold no answers.
  other:
    'cardnumber|date|time|(?:completion|lastmodified|end)time|started(?:on)?|completed|submitted(?:at|on)?|timetaken|duration|stat(?:e|us)|class(?:name)?|form|(?:tutor|year)?group|set|year|section\\w*|period|teacher|school|institution|department|gender|sisid|(?:quiz)?feedback|comments?|remarks?|notes?|rank|no|row|index|unnamed\\d*',
};

export type Role = keyof typeof PATTERNS;

const ROLES = Object.entries(PATTERNS).map(
  ([role, pattern]) => [role as Role, new RegExp(`^(?:${pattern})$`, 'u')] as const,
);

/** Moodle heads the marks for a question "Q. 1 /2.00". */
export const MARKS_FOR_A_QUESTION = /^\p{L}{1,2}\. ?\d+ ?\/\d+[.,]\d+$/u;

export function roleOf(heading: string): Role | undefined {
  if (MARKS_FOR_A_QUESTION.test(heading)) return 'statistic';
  const plain = plainHeading(heading);
  return ROLES.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** A header row, with what each column seems to hold. */
export class Header {
  readonly plain: string[];
  readonly roles: (Role | undefined)[];

  constructor(readonly cells: string[]) {
    this.plain = cells.map(plainHeading);
    this.roles = cells.map(roleOf);
  }

  withRole(role: Role): number | undefined {
    return found(this.roles.indexOf(role));
  }

  /** The first column whose plain heading is this one. */
  headed(plain: string): number | undefined {
    return found(this.plain.indexOf(plain));
  }

  columns(where: (column: number) => boolean): number[] {
    return [...this.cells.keys()].filter(where);
  }

  at(column: number): string {
    return this.cells[column] ?? '';
  }
}

function found(index: number): number | undefined {
  return index < 0 ? undefined : index;
}

const ONLY_A_LABEL =
  /^(?:(?:q|qu|qn|question|item|response|answer|problem)[\s._#-]*)?\d{1,3}[a-z]?[.):]?$/i;
const NUMBERING =
  /^(?:(?:q|qu|question)\s?\d{1,3}[a-z]?[.):]?|\d{1,3}[a-z]?[.)])\s+(?![-+×÷*/=] )/i;

/** "Q3. Work out 1 + 1" asks "Work out 1 + 1", and "Q3" alone does not say what was asked. */
export function questionIn(heading: string): string {
  return ONLY_A_LABEL.test(heading) ? '' : heading.replace(NUMBERING, '');
}
