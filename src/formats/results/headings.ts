import { plainHeading } from '../read-table';

const PERSON = '(?:student|pupil|learner|player|participant|candidate|respondent|child|user)s?';

// Each is matched against a whole heading, in lower case, with only its letters and digits.
const PATTERNS = {
  name: `${PERSON}|(?:${PERSON}|whatis(?:your)?|(?:enter|type|write)?your)?(?:full|display|nick)?names?|nameof${PERSON}|firstandlastname|nom|nombre|naam|nome|namn|navn|élève|schüler(?:in)?|alumn[oa]|estudiante|leerling`,
  firstName: `(?:${PERSON}|your)?(?:firstname|forename|givenname)|first|prénom|vorname|voornaam`,
  lastName: `(?:${PERSON}|your)?(?:surname|lastname|familyname)|last|nomdefamille|nachname|achternaam|apellidos?`,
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
    '(?:grade|total(?:score|points|marks?)?|score|overallscore|marks?|points|percent(?:age)?)(?:outof)?\\d*',
  // Columns about the pupil or the sitting, which hold no answers.
  other:
    'timestamp|date|time|(?:start|completion|lastmodified|end)time|started(?:on)?|completed|submitted(?:at|on)?|timetaken|duration|stat(?:e|us)|class(?:name)?|form|(?:tutor|year)?group|set|year|section\\w*|period|teacher|school|institution|department|gender|sisid|(?:quiz)?feedback|comments?|remarks?|notes?|rank|no|row|index|unnamed\\d*|horodateur|zeitstempel|marcatemporal',
};

export type Role = keyof typeof PATTERNS;

const ROLES = Object.entries(PATTERNS).map(
  ([role, pattern]) => [role as Role, new RegExp(`^(?:${pattern})$`, 'u')] as const,
);

export function roleOf(heading: string): Role | undefined {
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
