// The published typings of r171 leave these out.
declare module 'three-r171/addons/*';
