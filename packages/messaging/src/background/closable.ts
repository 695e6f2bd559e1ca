export interface Closable {
  close(): Promise<void>;
}

export async function closeAll(parts: Closable[]): Promise<void> {
  await Promise.all(parts.map((part) => part.close()));
}
