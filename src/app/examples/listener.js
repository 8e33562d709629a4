document.addEventListener('turtle-result', (event) => {
  if (event.target.id !== 'quiz') return;
  const { outcome, blocks, program } = event.detail;
  const item = document.createElement('li');
  item.textContent = `${outcome} (${blocks}) ${JSON.stringify(program)}`;
  document.querySelector('#results').append(item);
});
