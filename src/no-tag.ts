// What `import 'turtle-lab'` gives in Node. A server that renders a page has no element to define.
export {};
