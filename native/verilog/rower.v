// A Rower: one multiply-accumulate in each cycle, modulo one of the moduli that it serves, in six stages.
//
//   result = (x·y + correction)·(1 or 2) + z
//
//   1  read x from a register or the bus, and y from a register or the table of factors
//   2  multiply, and add the correction if the Cox has a carry
//   3  fold
//   4  fold again
//   5  subtract the modulus if need be
//   6  read z, add it, subtract the modulus if need be, and write the result
//
// As z is read last, the next instruction can add to this one's result. A sum or a difference is a product by 1 or -1.
// A signal's suffix is the stage that reads it; stage 7 is the cycle after the result is written.
module rower #(
    parameter WIDTH           = 8,
    parameter SETS            = 1,
    parameter REGISTER_BITS   = 1,
    // SBMM needs two things that Montgomery multiplication does not: doubled products, and the test of a result.
    parameter SBMM            = 0,
    parameter DISTANCE_BITS   = 1,
    parameter LATE_FOLDS      = 1,
    // Four tables of words, each with its count of entries and the width of its index.
    parameter FACTORS         = 1,
    parameter FACTOR_BITS     = 1,
    parameter CORRECTIONS     = 1,
    parameter CORRECTION_BITS = 1,
    parameter MODULI          = 1,
    parameter MODULUS_BITS    = 1,
    parameter TESTS           = 1,
    parameter TEST_BITS       = 1,
    parameter [    FACTORS*WIDTH-1:0] FACTOR_TABLE     = 0,
    parameter [CORRECTIONS*WIDTH-1:0] CORRECTION_TABLE = 0,
    // 2^WIDTH minus each modulus.
    parameter [     MODULI*WIDTH-1:0] DISTANCE_TABLE   = 0,
    // The word that each test looks for.
    parameter [      TESTS*WIDTH-1:0] TEST_TABLE       = 0,
    // Derived from the above.
    parameter ADDRESS_BITS    = $clog2(SETS) + REGISTER_BITS
) (
    input  wire                          clock,
    input  wire [      ADDRESS_BITS-1:0] x_address_1,
    // The register at x_address_1, which one Rower puts on the bus.
    output wire [             WIDTH-1:0] own_x_1,
    input  wire [             WIDTH-1:0] bus_1,
    input  wire                          x_from_bus_1,
    input  wire                          twice_1,
    input  wire [      ADDRESS_BITS-1:0] y_address_1,
    input  wire                          y_is_factor_1,
    input  wire [       FACTOR_BITS-1:0] factor_1,
    input  wire                          carry_2,
    input  wire                          twice_2,
    input  wire [   CORRECTION_BITS-1:0] correction_2,
    input  wire [      MODULUS_BITS-1:0] modulus_2,
    input  wire                          clear_5,
    input  wire                          adds_z_6,
    input  wire [      ADDRESS_BITS-1:0] z_address_6,
    // While the machine is idle, an operand takes the place of the result.
    input  wire                          idle,
    input  wire [             WIDTH-1:0] operand,
    output wire [             WIDTH-1:0] result_6,
    input  wire [         TEST_BITS-1:0] test_7,
    output wire                          differs_7,
    // What this lane writes in each set, this Rower's own result among them.
    input  wire [              SETS-1:0] write,
    input  wire [SETS*REGISTER_BITS-1:0] write_register,
    input  wire [        SETS*WIDTH-1:0] write_word
);
  // Modulo 2^WIDTH, doubling needs no further bit.
  localparam X_BITS = SBMM != 0 && LATE_FOLDS != 0 ? WIDTH + 1 : WIDTH;

  function [X_BITS-1:0] doubled_if(input twice, input [WIDTH-1:0] word);
    begin
      doubled_if = 0;
      doubled_if[WIDTH-1:0] = word;
      if (SBMM != 0 && twice) doubled_if = doubled_if << 1;
    end
  endfunction

  wire [WIDTH-1:0] own_y_1, own_z_6;
  register_file #(.WIDTH(WIDTH), .SETS(SETS), .REGISTER_BITS(REGISTER_BITS), .PORTS(3)) registers (
      .clock(clock),
      .write(write),
      .write_register(write_register),
      .write_word(write_word),
      .read_address({x_address_1, y_address_1, z_address_6}),
      .read_word({own_x_1, own_y_1, own_z_6})
  );

  // Stage 1.
  wire [ WIDTH-1:0] factor_word_1;
  reg  [X_BITS-1:0] x_2;
  reg  [ WIDTH-1:0] y_2;
  constant_table #(.WIDTH(WIDTH), .ENTRIES(FACTORS), .INDEX_BITS(FACTOR_BITS), .CONTENTS(FACTOR_TABLE))
      factors (.index(factor_1), .entry(factor_word_1));

  always @(posedge clock) begin
    x_2 <= doubled_if(twice_1, x_from_bus_1 ? bus_1 : own_x_1);
    y_2 <= y_is_factor_1 ? factor_word_1 : own_y_1;
  end

  // Stages 2 to 5.
  wire [WIDTH-1:0] correction_word_2, residue_6;
  wire [DISTANCE_BITS-1:0] distance_6;
  /* verilator lint_off UNUSED */
  wire [WIDTH-1:0] distance_2;  // Its bits above DISTANCE_BITS are 0.
  /* verilator lint_on UNUSED */
  constant_table #(.WIDTH(WIDTH), .ENTRIES(CORRECTIONS), .INDEX_BITS(CORRECTION_BITS), .CONTENTS(CORRECTION_TABLE))
      corrections (.index(correction_2), .entry(correction_word_2));
  constant_table #(.WIDTH(WIDTH), .ENTRIES(MODULI), .INDEX_BITS(MODULUS_BITS), .CONTENTS(DISTANCE_TABLE))
      distances (.index(modulus_2), .entry(distance_2));

  modular_product #(.WIDTH(WIDTH), .X_BITS(X_BITS), .DISTANCE_BITS(DISTANCE_BITS), .LATE_FOLDS(LATE_FOLDS)) product (
      .clock(clock),
      .x_2(x_2),
      .y_2(y_2),
      .correction_2(doubled_if(twice_2, carry_2 ? correction_word_2 : 0)),
      .distance_2(distance_2[DISTANCE_BITS-1:0]),
      .clear_5(clear_5),
      .residue_6(residue_6),
      .distance_6(distance_6)
  );

  // Stage 6.
  wire [WIDTH-1:0] z_6 = adds_z_6 ? own_z_6 : 0;
  wire [WIDTH-1:0] sum_6;
  reduce_once #(.WIDTH(WIDTH), .DISTANCE_BITS(DISTANCE_BITS))
      reduce (.in({1'b0, residue_6} + {1'b0, z_6}), .distance(distance_6), .out(sum_6));
  assign result_6 = idle ? operand : sum_6;

  // The test has a cycle to itself. No instruction waits for it, as a verdict is first needed in stage 5.
  reg  [WIDTH-1:0] result_7;
  wire [WIDTH-1:0] wanted_7;
  constant_table #(.WIDTH(WIDTH), .ENTRIES(TESTS), .INDEX_BITS(TEST_BITS), .CONTENTS(TEST_TABLE))
      tests (.index(test_7), .entry(wanted_7));

  always @(posedge clock) result_7 <= result_6;
  assign differs_7 = SBMM != 0 && result_7 != wanted_7;
endmodule
