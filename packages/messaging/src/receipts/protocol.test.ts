import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fateOf, handlerFailed } from '../inbox/failure.ts';
import { announcementOf, nextStatus } from '../incidents/transitions.ts';
import { dueAt, onReceipt, onRemedy, whenOverdue } from '../outbox/waits.ts';

/** One message and one subscriber, with the real state tables and a broker that does its worst. */
class World {
  inFlight = [{ to: 'subscriber', headers: {} }];
  wait = { state: 'awaiting' };
  incident = undefined;
  replays = 0;
  handlerWorks = false;
  /** The inbox row, which commits with the effect. */
  handled = false;
  discardedByAPerson = false;

  receipt(state) {
    this.inFlight.push({ to: 'sender', state }, { to: 'worker', state });
  }

  announce() {
    if (this.incident) this.receipt(announcementOf(this.incident));
  }

  change(event) {
    const before = this.incident;
    this.incident = nextStatus(before, event);
    if (this.incident === before) return false;
    this.announce();
    return true;
  }

  deliver({ to, state, headers, giveUp }) {
    if (to === 'sender') {
      const { wait, objection } = onReceipt(this.wait, state, 0);
      this.wait = wait;
      if (objection) this.receipt('handled');
    } else if (to === 'worker') {
      if (state === 'handled') this.change('handled');
    } else if (to === 'subscriber') {
      this.handled ||= this.handlerWorks;
      if (this.handled) return this.receipt('handled');
      const fate = fateOf(handlerFailed(new Error()), headers, 2);
      const next = { ...headers, attempts: (headers.attempts ?? 0) + 1 };
      this.inFlight.push({ to: fate === 'retried' ? 'subscriber' : 'dead letters', headers: next });
    } else if (!headers.lastRun && !giveUp) {
      this.inFlight.push({ to: 'subscriber', headers: { lastRun: true } });
    } else if (!this.change(headers.replay === this.replays ? 'replay_failed' : 'dead_letter')) {
      this.announce();
    }
  }

  senderTimer(facts) {
    if (dueAt(this.wait, 0, 1) === Number.POSITIVE_INFINITY) return;
    const remedy = whenOverdue(this.wait, { maxResends: 2, ...facts });
    if (!remedy) return;
    this.wait = onRemedy(this.wait, remedy, 0);
    const giveUp = remedy === 'give_up';
    this.inFlight.push({ to: giveUp ? 'dead letters' : 'subscriber', headers: {}, giveUp });
  }

  act(action) {
    if (!this.change(action)) return;
    this.discardedByAPerson = action === 'discard';
    if (action === 'replay')
      this.inFlight.push({ to: 'subscriber', headers: { lastRun: true, replay: ++this.replays } });
  }

  step({ kind, index, flags: [mayBeQueued, deadLettersWait] }) {
    const at = index % Math.max(this.inFlight.length, 1);
    if (kind === 'deliver') for (const one of this.inFlight.splice(at, 1)) this.deliver(one);
    else if (kind === 'repeat')
      for (const one of this.inFlight.slice(at, at + 1)) this.deliver(one);
    else if (kind === 'lose') this.inFlight.splice(at, 1);
    else if (kind === 'wipe') this.inFlight = [];
    else if (kind === 'overdue') this.senderTimer({ mayBeQueued, deadLettersWait });
    else if (kind === 'announce') this.announce();
    else if (kind === 'replay overdue') this.change('replay_failed');
    else if (kind === 'fix or break') this.handlerWorks = !this.handlerWorks;
    else this.act(kind);
  }

  /** The faults have stopped: everything arrives, and the timers run a few more rounds. */
  settle() {
    const flush = () => {
      for (let n = 0; this.inFlight.length > 0; n++) {
        if (n > 10_000) throw new Error('messages go round for ever');
        this.deliver(this.inFlight.shift());
      }
    };
    for (let round = 0; round < 5; round++) {
      flush();
      this.senderTimer({ mayBeQueued: false, deadLettersWait: false });
      flush();
      this.change('replay_failed');
      this.announce();
    }
    flush();
  }
}

const step = fc.record({
  kind: fc.constantFrom(
    ...Array(8).fill('deliver'),
    ...Array(3).fill('overdue'),
    ...[
      'repeat',
      'lose',
      'wipe',
      'announce',
      'replay overdue',
      'fix or break',
      'replay',
      'discard',
      'reopen',
    ],
  ),
  index: fc.nat(7),
  flags: fc.tuple(fc.boolean(), fc.boolean()),
});

test('once the faults stop, a message is handled, discarded or an incident, and all agree', async () => {
  const endings = new Set();
  const property = fc.property(fc.array(step, { maxLength: 120, size: 'max' }), (steps) => {
    const world = new World();
    for (const one of steps) {
      world.step(one);
      if (world.wait.state === 'handled' && !world.handled)
        throw new Error('handled, with no effect');
    }
    world.settle();

    const ending = () => `${world.wait.state}, ${world.incident ?? 'no incident'}`;
    endings.add(ending());
    if (ending().startsWith('handled')) {
      expect(world.handled).toBe(true);
      expect(ending()).toBeOneOf(['handled, no incident', 'handled, resolved']);
      return;
    }
    // It may have taken effect all the same, if every receipt for that was lost.
    expect(ending()).toBe(world.discardedByAPerson ? 'discarded, discarded' : 'parked, open');

    // Either way a person can still see it through.
    world.handlerWorks = true;
    world.act('reopen');
    world.act('replay');
    world.settle();
    expect(ending()).toBe('handled, resolved');
  });
  await fc.assert(property, { seed: 20_261_225, numRuns: 10_000 });
  expect(endings.size).toBe(4);
});
