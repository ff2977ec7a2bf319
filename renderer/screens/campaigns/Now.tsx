import { type ReactElement, type ReactNode, useState } from 'react';
import type { Activity, CampaignView, StoryPage } from '../../../shared/campaign.ts';
import { useCall } from '../../state/query.ts';
import { call } from '../../transport.ts';
import { Button } from '../../ui/Button.tsx';
import { Muted, Panel, Row, Stack } from '../../ui/layout.tsx';
import styles from './campaigns.module.css';
import { type DeskProps, memberName } from './desk.ts';
import { Fighter, Muster } from './Fighters.tsx';
import { Fixtures } from './Fixtures.tsx';
import { FormDialog } from './FormDialog.tsx';
import { Illustration } from './Illustration.tsx';
import { Entry } from './Ledger.tsx';
import { Question } from './Question.tsx';
import { Standings } from './Standings.tsx';

const LATEST = 8;

function Story({ page }: { page: StoryPage }): ReactElement {
  return (
    <article className={styles.story}>
      <Illustration theme={page.theme} figures={page.figures} />
      <div className={styles.words}>
        <h2>{page.title}</h2>
        <p>{page.text}</p>
      </div>
    </article>
  );
}

function Activities({ desk }: DeskProps): ReactNode {
  const { view } = desk;
  const [doubted, setDoubted] = useState<Activity>();
  const byMember = Map.groupBy(view.activities, ({ member }) => member);
  const doing = ({ id: activity }: Activity): Promise<CampaignView> =>
    call('campaign.activity', { id: view.id, revision: view.revision, activity });
  if (byMember.size === 0) return null;
  return (
    <Panel title="Between battles">
      {[...byMember].map(([member, activities]) => (
        <Stack key={member ?? 'all'}>
          {byMember.size > 1 && <Muted>{memberName(view, member) || 'Everyone'}</Muted>}
          <Row>
            {activities.map((activity) => (
              <Button
                key={activity.id}
                variant={activity.forfeits ? 'danger' : 'plain'}
                data-activity={activity.id}
                tip={activity.hint}
                ruledOut={activity.ruledOut}
                onClick={() =>
                  activity.forfeits ? setDoubted(activity) : desk.change(() => doing(activity))
                }
              >
                {activity.label}
              </Button>
            ))}
          </Row>
        </Stack>
      ))}
      {doubted && (
        <FormDialog
          desk={desk}
          title={`${doubted.label}?`}
          description={doubted.hint}
          verb={doubted.label}
          request={() => doing(doubted)}
          onClose={() => setDoubted(undefined)}
        />
      )}
    </Panel>
  );
}

function Latest({ desk }: DeskProps): ReactElement {
  const { id, revision } = desk.view;
  const entries = useCall('campaign.timeline', { id, count: LATEST }, revision).data ?? [];
  return (
    <Panel title="Latest">
      <ol>
        {entries.map((entry) => (
          <Entry key={entry.position} desk={desk} entry={entry} />
        ))}
      </ol>
    </Panel>
  );
}

/** What there is to do next, beside what has just happened. */
export function Now({ desk }: DeskProps): ReactElement {
  const { overview, prompt } = desk.view;
  const { story, ending } = overview;
  const asked = prompt?.kind === 'dice' ? undefined : overview.members[prompt?.seat ?? -1];
  const subject = asked?.fighters.find(({ id }) => id === prompt?.piece);
  return (
    <>
      {story && !prompt && <Story page={story} />}
      <div className={styles.split}>
        <Stack>
          {ending && (
            <Panel title={ending.headline}>
              <p style={{ whiteSpace: 'pre-line' }}>{ending.text}</p>
            </Panel>
          )}
          {prompt && <Question desk={desk} prompt={prompt} />}
          <Fixtures desk={desk} />
          <Activities desk={desk} />
          {asked ? <Muster member={asked} /> : <Standings view={desk.view} />}
        </Stack>
        <Stack>
          {subject && (
            <ul>
              <Fighter desk={desk} fighter={subject} />
            </ul>
          )}
          <Latest desk={desk} />
        </Stack>
      </div>
    </>
  );
}
