/** Gives `target` each member of `model`, in the same order and with the same attributes, but with these values. */
export function copyMembers<Target extends object>(target: Target, model: object, values: object): Target {
  const members: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(model);
  for (const [name, value] of Object.entries(values)) {
    // A loader that turns a module into CommonJS, as tsx does, makes a getter of each export.
    members[name] = { ...members[name], ...(members[name].get ? { get: () => value } : { value }) };
  }
  Object.defineProperties(target, members);
  return Object.isExtensible(model) ? target : Object.preventExtensions(target);
}

/** A copy, as most of noble's objects are frozen. Then the copy is too. */
export function withMembers<Model extends object>(model: Model, values: object): Model {
  return copyMembers(Object.create(Object.getPrototypeOf(model)), model, values);
}
