import { withClassroom } from '../../bridge/classroom';
import type ConfirmDialog from '../../components/confirm-dialog.svelte';
import { settings } from '../../state/settings.svelte';
import { drafting } from './quiz-session.svelte';

const MOST_LISTED = 3;

/** Whether the quiz may go to pupils. It asks first if a key is wrong or a question is unfinished. */
export async function mayGiveOut(confirm: ConfirmDialog, verb: string): Promise<boolean> {
  let doubts: string[] = [];
  const isChecked = await drafting.task.run('Checking the questions', async () => {
    doubts = await withClassroom((worker) => worker.doubtsAbout(drafting.quiz, settings.reading));
  });
  if (!isChecked || doubts.length === 0) return isChecked;

  const more = doubts.length - MOST_LISTED;
  return confirm.ask({
    title: 'This quiz is not ready',
    detail: doubts.slice(0, MOST_LISTED).join(' ') + (more > 0 ? ` There are ${more} more.` : ''),
    action: `${verb} it anyway`,
  });
}
