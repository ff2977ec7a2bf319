import { ListChecks, Wand } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { BattleView, Player } from '../../shared/battle.ts';
import {
  type OrderSetting,
  type Prompt,
  SETUP_ORDER,
  type StandingOrder,
} from '../../shared/prompt.ts';
import { seatName } from '../state/battle.ts';
import { changeSeat } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { DropMenu } from '../ui/DropMenu.tsx';
import { type Choice, Segmented, Select } from '../ui/fields.tsx';
import { Columns, Muted, Stack } from '../ui/layout.tsx';

export const PLAYERS: Choice<Player>[] = [
  { value: 'person', label: 'A person' },
  { value: 'easy', label: 'Computer: easy' },
  { value: 'normal', label: 'Computer: normal' },
  { value: 'hard', label: 'Computer: hard' },
  { value: 'random', label: 'Computer: random moves' },
];

const ORDER_CHOICES: Choice<OrderSetting>[] = [
  { value: 'ask', label: 'Ask me' },
  { value: 'auto', label: 'Automatic' },
  { value: 'never', label: 'Never' },
];

interface OrderFieldProps {
  order: StandingOrder;
  setting: OrderSetting;
  onChange: (setting: OrderSetting) => void;
}

export function OrderField({ order, setting, onChange }: OrderFieldProps): ReactElement {
  return (
    <Segmented
      label={order.label}
      hint={order.hint}
      value={setting}
      choices={ORDER_CHOICES}
      onChange={onChange}
    />
  );
}

function setOrder(view: BattleView, seat: number, id: string, setting: OrderSetting): void {
  const kept = view.seats[seat]?.orders.map((order) => [order.id, order.setting] as const) ?? [];
  changeSeat({ seat, orders: { ...Object.fromEntries(kept), [id]: setting } });
}

/** Offers to stop asking prompts like this one. */
export function OrderMenu({ view, prompt }: { view: BattleView; prompt: Prompt }): ReactNode {
  const order = view.seats[prompt.seat]?.orders.find(({ id }) => id === prompt.order);
  if (!order) return null;
  if (order.id === SETUP_ORDER) {
    return (
      <Button
        size="small"
        icon={Wand}
        tip="The computer does the rest of your set-up"
        onClick={() => setOrder(view, prompt.seat, order.id, 'auto')}
      >
        Deploy for me
      </Button>
    );
  }
  const items = ORDER_CHOICES.map(({ value, label }) => ({
    label,
    hint: value === 'auto' ? order.hint : undefined,
    aside: value === order.setting ? 'now' : undefined,
    onSelect: () => setOrder(view, prompt.seat, order.id, value),
  }));
  return (
    <DropMenu items={items}>
      <Button variant="quiet" size="small" icon={ListChecks}>
        Standing order
      </Button>
    </DropMenu>
  );
}

export function SeatsDialog({
  view,
  onClose,
}: {
  view: BattleView;
  onClose: () => void;
}): ReactElement {
  return (
    <Dialog
      title="Players and standing orders"
      description="Hand a seat to the computer or take it back at any time. Standing orders answer routine questions for you."
      wide
      onClose={onClose}
    >
      <Columns>
        {view.seats.map(({ name, player, idle, orders }, seat) => (
          <Stack key={seat}>
            <h3>{seatName(view, seat)}</h3>
            {idle && <Muted>The rules play this side by themselves.</Muted>}
            {!idle && (
              <Select
                label={`${name} is played by`}
                hideLabel
                value={player}
                choices={PLAYERS}
                onChange={(chosen) => changeSeat({ seat, player: chosen })}
              />
            )}
            {(!idle && player === 'person' ? orders : []).map((order) => (
              <OrderField
                key={order.id}
                order={order}
                setting={order.setting}
                onChange={(setting) => setOrder(view, seat, order.id, setting)}
              />
            ))}
          </Stack>
        ))}
      </Columns>
    </Dialog>
  );
}
