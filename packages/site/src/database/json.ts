/** A column's text, with the type of the value that it holds. */
export type Json<Value> = string & { readonly holds: Value };

export const toJson = <Value>(value: Value): Json<Value> => JSON.stringify(value) as Json<Value>;
export const fromJson = <Value>(text: Json<Value>): Value => JSON.parse(text);
