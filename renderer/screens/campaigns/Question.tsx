import { Bot } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Answer, Prompt } from '../../../shared/prompt.ts';
import { DicePrompt } from '../../panels/prompts/DicePrompt.tsx';
import { DistributePrompt } from '../../panels/prompts/DistributePrompt.tsx';
import { OptionsPrompt } from '../../panels/prompts/OptionsPrompt.tsx';
import { Counters } from '../../panels/TopBar.tsx';
import { call } from '../../transport.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/layout.tsx';
import { RuleText } from '../../ui/RuleText.tsx';
import styles from './campaigns.module.css';
import { type DeskProps, memberName } from './desk.ts';
import { Events } from './Ledger.tsx';

/** One question of the sequence between battles, below what has led up to it. */
export function Question({ desk, prompt }: DeskProps & { prompt: Prompt }): ReactElement {
  const { view } = desk;
  const reply = (answer?: Answer): void =>
    desk.change((campaign) => call('campaign.answer', { ...campaign, answer }));
  const line = useRef<HTMLParagraphElement>(null);
  // A long list of options leaves the page scrolled past where the next question appears.
  useEffect(() => {
    line.current?.scrollIntoView({ block: 'nearest' });
  }, [view.revision]);
  const rolling = prompt.kind === 'dice';
  const holdings = rolling ? [] : (view.overview.members[prompt.seat]?.holdings ?? []);
  return (
    <section className={styles.question} aria-label="Your move" aria-busy={desk.busy}>
      <Row spread>
        <h2>{rolling ? 'Your dice' : memberName(view, prompt.seat)}</h2>
        <Button variant="quiet" size="small" icon={Bot} onClick={() => reply()}>
          Do it for me
        </Button>
      </Row>
      <Counters counters={holdings[0]?.counters ?? []} plain />
      <Events events={view.events} />
      <p ref={line} role="status" aria-label="Prompt">
        <RuleText text={prompt.text} />
      </p>
      {prompt.kind === 'options' && <OptionsPrompt prompt={prompt} onAnswer={reply} roomy />}
      {prompt.kind === 'distribute' && <DistributePrompt prompt={prompt} onAnswer={reply} />}
      {prompt.kind === 'dice' && (
        <DicePrompt key={view.revision} prompt={prompt} onAnswer={reply} />
      )}
    </section>
  );
}
