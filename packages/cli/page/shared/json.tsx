/** Past this, colouring would make more elements than a page can bear. */
const LONGEST_COLOURED = 50_000;
const TOKEN = /("(?:[^"\\]|\\.)*":?|-?\d[\d.e+-]*|true|false|null)/;

function kindOf(token: string): string {
  if (!token.startsWith('"')) return "json-literal";
  return token.endsWith(":") ? "json-key" : "json-string";
}

export function Json({ value }: { value: unknown }) {
  const text = JSON.stringify(value, null, 2);
  if (text.length > LONGEST_COLOURED) return <pre class="code">{text}</pre>;
  const pieces = text.split(TOKEN);
  return (
    <pre class="code">
      {pieces.map((piece, index) => (index % 2 ? <span class={kindOf(piece)}>{piece}</span> : piece))}
    </pre>
  );
}
