// No dynamic import and no import.meta here or below: this must stay one classic script.
import { expose } from 'comlink';
import { classes } from './classroom/classes';
import { imports } from './classroom/imports';
import { quizzes } from './classroom/quizzes';

const classroom = { ...classes, ...imports, ...quizzes };

export type ClassroomWorker = typeof classroom;

expose(classroom);
