// No dynamic import and no import.meta here or below: this must stay one classic script.
import { expose, proxy } from 'comlink';
import { browserKeeping as keeping } from '../src/adapters/browser-keeping';
import { today } from '../src/adapters/calendar';
import { systemClock } from '../src/adapters/clock';
import { Analyses } from '../src/classroom/analyses';
import { ClassImport } from '../src/classroom/class-import';
import { ClassViews } from '../src/classroom/class-views';
import { ClassHistory } from '../src/classroom/history/class-history';
import { OpenClasses } from '../src/classroom/open-classes';
import { Collecting } from '../src/classroom/quiz/collecting';
import { diagnoseKnown } from '../src/department/diagnose-known';
import type { Attempt, Question, ReadingSettings } from '../src/domain/attempt';
import { seededRandom } from '../src/domain/random';
import type { Quiz } from '../src/formats/quiz/quiz';
import { Coach } from '../src/practise/coach';
import { checkQuestion, doubtsAbout } from '../src/quiz/check-question';
import { exportQuiz } from '../src/quiz/export-quiz';
import { buildKnownQuestion } from '../src/quiz/known-question';
import { makeQuestions, quizTopics, type QuizRequest } from '../src/quiz/make-questions';
import { ownQuestions } from '../src/quiz/own-questions';
import { deleteQuiz, listQuizzes, saveQuiz, type SavedQuiz } from '../src/quiz/saved-quizzes';
import { withTasks } from '../src/quiz/with-task';
import { takingPort } from './job-port';

// Sweden writes a date as 2026-03-02, and this one is in the teacher's own time zone.
const classes = new OpenClasses(keeping, today);
const collecting = new Collecting(classes, today);
const analyses = new Analyses(systemClock);
const views = new ClassViews(classes, analyses);
const history = new ClassHistory(classes, analyses);
const draft = new ClassImport(classes);
const { department } = classes;
const known = () => classes.knowledge.current();

const classroom = {
  listClasses: classes.list.bind(classes),
  editClass: classes.edit.bind(classes),
  deleteClass: classes.delete.bind(classes),
  openDemo: classes.openDemo.bind(classes),
  department: proxy(department),
  coach: proxy(new Coach(known)),
  diagnoseKnown: async (attempt: Attempt, settings: ReadingSettings) =>
    diagnoseKnown(attempt, await known(), settings),

  view: views.view.bind(views),
  unread: views.unread.bind(views),
  evidence: views.evidence.bind(views),
  nameList: views.nameList.bind(views),
  history: history.of.bind(history),
  sideBySide: history.sideBySide.bind(history),
  exportClass: views.exportClass.bind(views),
  cancelMarking: analyses.cancelMarking.bind(analyses),

  readFiles: draft.readFiles.bind(draft),
  preview: draft.preview.bind(draft),
  statusesOf: draft.statusesOf.bind(draft),
  importWarnings: draft.warnings.bind(draft),
  setColumn: draft.setColumn.bind(draft),
  fillQuestions: draft.fillQuestions.bind(draft),
  likeliestQuiz: draft.likeliestQuiz.bind(draft)<SavedQuiz>,
  matchToQuiz: (quiz: Quiz | undefined, settings: ReadingSettings) =>
    draft.matchTo(quiz && withTasks(quiz, settings)),
  saveImport: draft.save.bind(draft),
  dropImport: draft.drop.bind(draft),

  startClass: collecting.startClass.bind(collecting),
  addNames: collecting.addNames.bind(collecting),
  roundsSat: collecting.roundsSat.bind(collecting),
  answerSheet: collecting.sheet.bind(collecting),
  recordPapers: collecting.record.bind(collecting),
  takeHandIn: collecting.take.bind(collecting),
  takeHandInFor: collecting.takeFor.bind(collecting),

  quizTopics: async () => quizTopics(await known()),
  makeQuestions: takingPort(async (job, request: QuizRequest) =>
    makeQuestions(request, job, await known()),
  ),
  ownQuestions: async (file: Blob, seed: number, settings: ReadingSettings) =>
    ownQuestions(file, seed, settings, await known()),
  async buildQuestions(questions: Question[], seed: number, settings: ReadingSettings) {
    const context = { knowledge: await known(), random: seededRandom(seed), settings };
    return questions.map((question) => buildKnownQuestion(question, context));
  },
  checkQuestion,
  doubtsAbout,
  withTasks: withTasks<Quiz>,
  exportQuiz,

  listQuizzes: () => keeping.withStore(listQuizzes),
  saveQuiz: (quiz: SavedQuiz, settings: ReadingSettings) =>
    keeping.withStore((store) => saveQuiz(store, withTasks(quiz, settings), keeping.freshId)),
  deleteQuiz: (id: string) => keeping.withStore((store) => deleteQuiz(store, id)),
};

export type ClassroomWorker = typeof classroom;

expose(classroom);
