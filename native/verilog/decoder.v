// Cuts an instruction into its fields, and holds each back until the stage of the Rowers that its suffix names.
// rower.v and cox.v say what the fields do.
module decoder #(
    parameter ADDRESS_BITS     = 1,
    parameter REGISTER_BITS    = 1,
    parameter LANE_BITS        = 1,
    parameter FACTOR_BITS      = 1,
    parameter CORRECTION_BITS  = 1,
    parameter MODULUS_BITS     = 1,
    parameter TEST_BITS        = 1,
    parameter VERDICT_BITS     = 1,
    // The sum of the widths of the fields.
    parameter INSTRUCTION_BITS = 21
) (
    input  wire                        clock,
    input  wire                        reset,
    input  wire [INSTRUCTION_BITS-1:0] instruction,
    output wire [    ADDRESS_BITS-1:0] x_address_1,
    output wire [       LANE_BITS-1:0] bus_lane_1,
    output wire                        x_from_bus_1,
    output wire                        twice_1,
    output wire [    ADDRESS_BITS-1:0] y_address_1,
    output wire                        y_is_factor_1,
    output wire [     FACTOR_BITS-1:0] factor_1,
    output wire                        extends_1,
    output wire                        begins_1,
    output wire                        at_half_1,
    output wire [    ADDRESS_BITS-1:0] z_address_1,
    output wire [   REGISTER_BITS-1:0] destination_1,
    output wire                        twice_2,
    output wire [ CORRECTION_BITS-1:0] correction_2,
    output wire [    MODULUS_BITS-1:0] modulus_2,
    output wire                        clears_5,
    output wire [    VERDICT_BITS-1:0] clear_if_5,
    output wire                        writes_6,
    output wire [   REGISTER_BITS-1:0] destination_6,
    output wire                        adds_z_6,
    output wire [    ADDRESS_BITS-1:0] z_address_6,
    output wire                        tests_7,
    output wire [       TEST_BITS-1:0] test_7,
    output wire [    VERDICT_BITS-1:0] verdict_7
);
  wire writes_1, adds_z_1, clears_1, tests_1, was_test_7;
  wire [CORRECTION_BITS-1:0] correction_1;
  wire [   MODULUS_BITS-1:0] modulus_1;
  wire [      TEST_BITS-1:0] test_1;
  wire [VERDICT_BITS-1:0] clear_if_1, verdict_1;

  assign {
    writes_1, destination_1, modulus_1,
    x_address_1, x_from_bus_1, bus_lane_1, twice_1,
    y_address_1, y_is_factor_1, factor_1,
    adds_z_1, z_address_1,
    extends_1, begins_1, at_half_1, correction_1,
    clears_1, clear_if_1,
    tests_1, test_1, verdict_1
  } = instruction;

  delay_line #(.WIDTH(1 + CORRECTION_BITS + MODULUS_BITS), .CYCLES(1))
      to_2 (.clock(clock), .in({twice_1, correction_1, modulus_1}), .out({twice_2, correction_2, modulus_2}));
  delay_line #(.WIDTH(1 + VERDICT_BITS), .CYCLES(4))
      to_5 (.clock(clock), .in({clears_1, clear_if_1}), .out({clears_5, clear_if_5}));
  delay_line #(.WIDTH(REGISTER_BITS + 1 + ADDRESS_BITS), .CYCLES(5))
      to_6 (.clock(clock), .in({destination_1, adds_z_1, z_address_1}), .out({destination_6, adds_z_6, z_address_6}));
  delay_line #(.WIDTH(1 + TEST_BITS + VERDICT_BITS), .CYCLES(6))
      to_7 (.clock(clock), .in({tests_1, test_1, verdict_1}), .out({was_test_7, test_7, verdict_7}));

  // Which stages hold an instruction. Only this needs the reset: the other fields do nothing without it.
  reg [7:2] occupied;
  always @(posedge clock) occupied <= reset ? 0 : {occupied[6:2], writes_1};
  assign writes_6 = occupied[6];
  assign tests_7  = occupied[7] && was_test_7;
endmodule
