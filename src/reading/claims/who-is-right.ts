import { disputeIn } from '../../maths/answers/dispute';
import { problem } from '../../maths/task/task';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { accountOf, readClaim } from './claims';
import { settingOf } from './setting';

// It names the subject, and each claim is still tested as it stands.
const DISCUSSING = /\bare (?:discussing|(?:arguing|talking) about)[^.\n]*/;

export const WHO_IS_RIGHT: Topic = {
  mentions: /says|thinks|writes|claims/,
  knows: vocabulary('say think write claim who right agree try'),

  read(wording) {
    const dispute = disputeIn(wording.text);
    if (!dispute) return null;
    const setting = settingOf(wording, dispute.setting);
    const claims = dispute.claims.map(({ text }) => readClaim(text, setting));
    const named = claims.map(({ claim }, index) => ({
      name: dispute.claims[index]?.name ?? '',
      claim,
    }));
    const { used, knows, usesTable } = accountOf(claims, setting);
    return {
      task: problem('who-is-right', named),
      used: [
        ...used,
        ...dispute.claims.map(({ text }) => text),
        DISCUSSING.exec(dispute.setting)?.[0],
      ],
      knows: `${knows} ${named.map(({ name }) => name).join(' ')}`,
      usesTable,
    };
  },
};
