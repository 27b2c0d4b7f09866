// The Cox-Rower machine of Bigou and Tisserand's Figure 1. It runs one fixed program, such as a modular multiplication.
//
// A set is a row of Rowers that all obey one instruction, with a Cox, and a bus that carries one Rower's word to the
// others. A lane is a place in that row. SBMM's extra channel is a narrower last lane. Further sets run instructions of
// their own, and lane i of each sees the results of lane i of all.
//
// While `busy` is low, `load` writes `word_in` as operand word `index`, and `word_out` shows result word `index`.
// One cycle of `start` then raises `busy` for CYCLES cycles. Operands and results share the registers.
module cox_rower #(
    parameter WIDTH            = 8,
    // Without the extra channel, whose width is 0 if there is none.
    parameter ROWERS           = 1,
    parameter EXTRA_WIDTH      = 0,
    parameter SETS             = 1,
    parameter COX_BITS         = 6,
    parameter REGISTER_BITS    = 1,
    parameter LANE_BITS        = 1,
    parameter VERDICT_BITS     = 1,
    parameter INDEX_BITS       = 1,
    // The counts of entries in the tables below, and the widths of their indices.
    parameter FACTORS          = 1,
    parameter FACTOR_BITS      = 1,
    parameter CORRECTIONS      = 1,
    parameter CORRECTION_BITS  = 1,
    parameter MODULI           = 1,
    parameter MODULUS_BITS     = 1,
    parameter TESTS            = 1,
    parameter TEST_BITS        = 1,
    parameter OPERAND_WORDS    = 1,
    parameter RESULT_WORDS     = 1,
    parameter PROGRAM_LENGTH   = 1,
    parameter INSTRUCTION_BITS = 21,
    parameter CYCLES           = 6,
    // Derived from the above.
    parameter LANES            = EXTRA_WIDTH == 0 ? ROWERS : ROWERS + 1,
    parameter ROW_BITS         = ROWERS * WIDTH + EXTRA_WIDTH,
    parameter ADDRESS_BITS     = $clog2(SETS) + REGISTER_BITS,
    // For each lane, with lane 0 rightmost: the parameters of rower.v that have these names.
    parameter [            LANES*32-1:0] DISTANCE_BITS    = 1,
    parameter [            LANES*32-1:0] LATE_FOLDS       = 1,
    parameter [    FACTORS*ROW_BITS-1:0] FACTOR_TABLE     = 0,
    parameter [CORRECTIONS*ROW_BITS-1:0] CORRECTION_TABLE = 0,
    parameter [     MODULI*ROW_BITS-1:0] DISTANCE_TABLE   = 0,
    parameter [      TESTS*ROW_BITS-1:0] TEST_TABLE       = 0,
    // For each test, a bit for each lane that takes part.
    parameter [         TESTS*LANES-1:0] TESTED_LANES     = 0,
    // {lane, register} for each operand word, and {lane, address} for each result word.
    parameter [OPERAND_WORDS*(LANE_BITS+REGISTER_BITS)-1:0] OPERAND_PLACES = 0,
    parameter [  RESULT_WORDS*(LANE_BITS+ADDRESS_BITS)-1:0] RESULT_PLACES  = 0,
    // For each cycle, an instruction for each set, with set 0 rightmost. decoder.v has the fields.
    parameter [   PROGRAM_LENGTH*SETS*INSTRUCTION_BITS-1:0] PROGRAM        = 0
) (
    input  wire                  clock,
    input  wire                  reset,
    input  wire                  start,
    output wire                  busy,
    input  wire                  load,
    input  wire [INDEX_BITS-1:0] index,
    input  wire [     WIDTH-1:0] word_in,
    output wire [     WIDTH-1:0] word_out
);
  localparam SBMM = EXTRA_WIDTH == 0 ? 0 : 1;

  wire [SETS*INSTRUCTION_BITS-1:0] instructions;
  sequencer #(.WIDTH(SETS * INSTRUCTION_BITS), .ENTRIES(PROGRAM_LENGTH), .CYCLES(CYCLES), .PROGRAM(PROGRAM))
      control (.clock(clock), .reset(reset), .start(start), .busy(busy), .instruction(instructions));

  wire [LANE_BITS-1:0] operand_lane, result_lane;
  wire [REGISTER_BITS-1:0] operand_register;
  wire [ ADDRESS_BITS-1:0] result_address;
  constant_table #(
      .WIDTH(LANE_BITS + REGISTER_BITS), .ENTRIES(OPERAND_WORDS), .INDEX_BITS(INDEX_BITS), .CONTENTS(OPERAND_PLACES)
  ) operand_places (.index(index), .entry({operand_lane, operand_register}));
  constant_table #(
      .WIDTH(LANE_BITS + ADDRESS_BITS), .ENTRIES(RESULT_WORDS), .INDEX_BITS(INDEX_BITS), .CONTENTS(RESULT_PLACES)
  ) result_places (.index(index), .entry({result_lane, result_address}));

  // What the sets tell each other. Each wire has a part for each set.
  wire [SETS-1:0] lane_writes[0:LANES-1];
  wire [SETS-1:0] cox_writes, refutes;
  wire [SETS*REGISTER_BITS-1:0] destinations, cox_destinations;
  wire [SETS*COX_BITS-1:0] fractions;
  wire [SETS*VERDICT_BITS-1:0] refuted;

  // SBMM asks whether a quotient is -1 in every channel. A verdict holds until a lane finds a word that differs.
  reg [2**VERDICT_BITS-1:0] verdicts;
  integer k;
  always @(posedge clock) begin
    for (k = 0; k < SETS; k = k + 1) begin
      if (refutes[k]) verdicts[refuted[k*VERDICT_BITS+:VERDICT_BITS]] <= 1'b0;
    end
    if (!busy) verdicts <= {2 ** VERDICT_BITS{1'b1}};
  end

  genvar s, lane;
  generate
    for (lane = 0; lane < LANES; lane = lane + 1) begin : shared
      wire [SETS*(lane < ROWERS ? WIDTH : EXTRA_WIDTH)-1:0] results;
    end

    for (s = 0; s < SETS; s = s + 1) begin : sets
      wire x_from_bus_1, twice_1, y_is_factor_1, begins_1, at_half_1;
      wire twice_2, carry_2, clears_5, writes_6, adds_z_6, tests_7;
      wire [ADDRESS_BITS-1:0] x_address_1, y_address_1, z_address_1, z_address_6;
      wire [      LANE_BITS-1:0] bus_lane_1;
      wire [    FACTOR_BITS-1:0] factor_1;
      wire [CORRECTION_BITS-1:0] correction_2;
      wire [   MODULUS_BITS-1:0] modulus_2;
      wire [   VERDICT_BITS-1:0] clear_if_5;
      wire [  REGISTER_BITS-1:0] destination_6;
      wire [      TEST_BITS-1:0] test_7;

      decoder #(
          .ADDRESS_BITS(ADDRESS_BITS), .REGISTER_BITS(REGISTER_BITS), .LANE_BITS(LANE_BITS),
          .FACTOR_BITS(FACTOR_BITS), .CORRECTION_BITS(CORRECTION_BITS), .MODULUS_BITS(MODULUS_BITS),
          .TEST_BITS(TEST_BITS), .VERDICT_BITS(VERDICT_BITS), .INSTRUCTION_BITS(INSTRUCTION_BITS)
      ) decode (
          .clock(clock), .reset(reset), .instruction(instructions[s*INSTRUCTION_BITS+:INSTRUCTION_BITS]),
          .x_address_1(x_address_1), .bus_lane_1(bus_lane_1), .x_from_bus_1(x_from_bus_1), .twice_1(twice_1),
          .y_address_1(y_address_1), .y_is_factor_1(y_is_factor_1), .factor_1(factor_1),
          .extends_1(cox_writes[s]), .begins_1(begins_1), .at_half_1(at_half_1), .z_address_1(z_address_1),
          .destination_1(cox_destinations[s*REGISTER_BITS+:REGISTER_BITS]),
          .twice_2(twice_2), .correction_2(correction_2), .modulus_2(modulus_2),
          .clears_5(clears_5), .clear_if_5(clear_if_5),
          .writes_6(writes_6), .destination_6(destination_6), .adds_z_6(adds_z_6), .z_address_6(z_address_6),
          .tests_7(tests_7), .test_7(test_7), .verdict_7(refuted[s*VERDICT_BITS+:VERDICT_BITS])
      );
      assign destinations[s*REGISTER_BITS+:REGISTER_BITS] = busy ? destination_6 : operand_register;

      // While the machine is idle, the bus of set 0 carries the results out.
      wire shows_result = s == 0 && !busy;
      wire [ADDRESS_BITS-1:0] read_address = shows_result ? result_address : x_address_1;
      wire [LANE_BITS-1:0] read_lane = shows_result ? result_lane : bus_lane_1;
      wire [WIDTH-1:0] words[0:LANES-1];
      wire [COX_BITS-1:0] tops[0:LANES-1];
      wire [WIDTH-1:0] bus = words[read_lane];

      cox #(.BITS(COX_BITS), .SETS(SETS), .REGISTER_BITS(REGISTER_BITS)) estimate (
          .clock(clock), .extends_1(cox_writes[s]), .top_1(tops[read_lane]),
          .begins_1(begins_1), .at_half_1(at_half_1), .address_1(z_address_1),
          .fraction_1(fractions[s*COX_BITS+:COX_BITS]), .carry_2(carry_2),
          .write(cox_writes), .write_register(cox_destinations), .write_fraction(fractions)
      );

      wire [LANES-1:0] tested_7, differs_7;
      constant_table #(.WIDTH(LANES), .ENTRIES(TESTS), .INDEX_BITS(TEST_BITS), .CONTENTS(TESTED_LANES))
          tested_lanes (.index(test_7), .entry(tested_7));
      assign refutes[s] = tests_7 && (tested_7 & differs_7) != 0;

      for (lane = 0; lane < LANES; lane = lane + 1) begin : lanes
        localparam BITS = lane < ROWERS ? WIDTH : EXTRA_WIDTH;
        wire [BITS-1:0] word;

        // The extra channel's word is padded on the left for the bus, and for the Cox on the right.
        /* verilator lint_off UNUSED */
        wire [WIDTH+BITS+COX_BITS-1:0] padded = {{WIDTH{1'b0}}, word, {COX_BITS{1'b0}}};
        /* verilator lint_on UNUSED */
        assign words[lane] = padded[COX_BITS+:WIDTH];
        assign tops[lane] = padded[BITS+:COX_BITS];
        assign lane_writes[lane][s] = busy ? writes_6 : s == 0 && load && operand_lane == lane;

        rower #(
            .WIDTH(BITS), .SETS(SETS), .REGISTER_BITS(REGISTER_BITS), .SBMM(SBMM),
            .DISTANCE_BITS(DISTANCE_BITS[32*lane+:32]), .LATE_FOLDS(LATE_FOLDS[32*lane+:32]),
            .FACTORS(FACTORS), .FACTOR_BITS(FACTOR_BITS),
            .CORRECTIONS(CORRECTIONS), .CORRECTION_BITS(CORRECTION_BITS),
            .MODULI(MODULI), .MODULUS_BITS(MODULUS_BITS), .TESTS(TESTS), .TEST_BITS(TEST_BITS),
            .FACTOR_TABLE(FACTOR_TABLE[FACTORS*WIDTH*lane+:FACTORS*BITS]),
            .CORRECTION_TABLE(CORRECTION_TABLE[CORRECTIONS*WIDTH*lane+:CORRECTIONS*BITS]),
            .DISTANCE_TABLE(DISTANCE_TABLE[MODULI*WIDTH*lane+:MODULI*BITS]),
            .TEST_TABLE(TEST_TABLE[TESTS*WIDTH*lane+:TESTS*BITS])
        ) unit (
            .clock(clock),
            .x_address_1(read_address), .own_x_1(word), .bus_1(bus[BITS-1:0]), .x_from_bus_1(x_from_bus_1),
            .twice_1(twice_1), .y_address_1(y_address_1), .y_is_factor_1(y_is_factor_1), .factor_1(factor_1),
            .carry_2(carry_2), .twice_2(twice_2), .correction_2(correction_2), .modulus_2(modulus_2),
            .clear_5(SBMM != 0 && clears_5 && verdicts[clear_if_5]),
            .adds_z_6(adds_z_6), .z_address_6(z_address_6),
            .idle(s == 0 && !busy), .operand(word_in[BITS-1:0]), .result_6(shared[lane].results[s*BITS+:BITS]),
            .test_7(test_7), .differs_7(differs_7[lane]),
            .write(lane_writes[lane]), .write_register(destinations), .write_word(shared[lane].results)
        );
      end
    end
  endgenerate

  assign word_out = sets[0].bus;
endmodule
