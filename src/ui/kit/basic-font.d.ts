// Made by build/subset-font.ts.
declare module 'virtual:basic-font' {
  const url: string;
  export default url;
}
