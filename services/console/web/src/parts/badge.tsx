import type { ReactNode } from 'react';

export type Tone = 'good' | 'busy' | 'warn' | 'bad' | 'plain';

const TONES: Record<string, Tone> = {
  up: 'good',
  active: 'good',
  completed: 'good',
  handled: 'good',
  resolved: 'good',
  placed: 'good',
  charged: 'good',
  awaiting_payment: 'busy',
  pending: 'busy',
  sent: 'busy',
  awaiting: 'busy',
  replaying: 'busy',
  paused: 'warn',
  declined: 'warn',
  degraded: 'warn',
  'not ready': 'bad',
  down: 'bad',
  failed: 'bad',
  parked: 'bad',
  open: 'bad',
};

export function Badge({ word }: { word: string }): ReactNode {
  return <span className={`badge ${TONES[word] ?? 'plain'}`}>{word.replaceAll('_', ' ')}</span>;
}
