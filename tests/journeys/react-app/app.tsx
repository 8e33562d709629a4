// Someone else's app, which has installed the package.
import { StrictMode, useRef, useState } from 'react';
import 'turtle-lab';
import type { Program, TurtleLab } from 'turtle-lab';
import type {} from 'turtle-lab/react';

const START: Program = ['left'];

export function App() {
  const lab = useRef<TurtleLab>(null);
  const [heard, setHeard] = useState('nothing');
  const [program, setProgram] = useState(START);
  return (
    <StrictMode>
      <button onClick={() => setProgram(['jump'])}>Show the answer</button>
      <button onClick={() => lab.current?.run()}>Try it</button>
      <output>{heard}</output>
      <turtle-lab
        ref={lab}
        src="hop.json"
        theme="dark"
        storage-key="app"
        program={program}
        onturtle-result={({ detail }) => setHeard(`${detail.outcome} at ${detail.level}`)}
      />
    </StrictMode>
  );
}

// @ts-expect-error There is no such theme.
export const wrongTheme = <turtle-lab theme="purple" />;
// @ts-expect-error A change has no outcome.
export const wrongEvent = () => document.addEventListener('turtle-change', ({ detail }) => detail.outcome);
// @ts-expect-error The site's route is not public.
export const wrongProperty = () => document.createElement('turtle-lab').route;
