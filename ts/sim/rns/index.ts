// Bigou and Tisserand, "Single Base Modular Multiplication for Efficient Hardware RNS Implementations of ECC".
export { createBase, fromResidues, toResidues } from './bases.ts';
export type { FieldOptions } from './calculator.ts';
export { type Curve, type ScalarMultiplication, type ScalarMultiplyOptions, scalarMultiply } from './curve.ts';
export { type ExtendOptions, extend } from './extension.ts';
export { createField, type Element, type Field, type MultiplyOptions, multiply } from './field.ts';
export type { Cost, Operation, Step } from './machine.ts';
export { findBases, type MontgomeryParameters } from './montgomery-bases.ts';
export { type Bases, createParameters, type Parameters } from './parameters.ts';
export { type PublishedCost, publishedCosts } from './published.ts';
export { type Schedule, type ScheduleOptions, type Slot, schedule, type Unit } from './schedule.ts';
export { findParameters, type SearchOptions, search } from './search.ts';
export { toVerilog, type VerilogDesign, type VerilogOptions } from './verilog/index.ts';
