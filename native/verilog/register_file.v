// The registers of one lane. A word written at the end of a cycle can be read in the next.
//
// Each set of Rowers writes a bank of its own, and every set keeps a copy of all the banks. So a result reaches the
// other sets without a transfer, and no bank needs more than the one write port that an FPGA's LUT memory has.
// An address is {set, register}.
module register_file #(
    parameter WIDTH         = 1,
    parameter SETS          = 1,
    parameter REGISTER_BITS = 1,
    parameter PORTS         = 1,
    // Derived from the above.
    parameter ADDRESS_BITS  = $clog2(SETS) + REGISTER_BITS
) (
    input  wire                          clock,
    input  wire [              SETS-1:0] write,
    input  wire [SETS*REGISTER_BITS-1:0] write_register,
    input  wire [        SETS*WIDTH-1:0] write_word,
    input  wire [PORTS*ADDRESS_BITS-1:0] read_address,
    output wire [       PORTS*WIDTH-1:0] read_word
);
  // What each port finds in each bank.
  wire [WIDTH-1:0] found[0:PORTS-1][0:SETS-1];

  genvar bank, port;
  generate
    for (bank = 0; bank < SETS; bank = bank + 1) begin : banks
      reg [WIDTH-1:0] words[0:2**REGISTER_BITS-1];

      always @(posedge clock) begin
        if (write[bank]) words[write_register[bank*REGISTER_BITS+:REGISTER_BITS]] <= write_word[bank*WIDTH+:WIDTH];
      end

      for (port = 0; port < PORTS; port = port + 1) begin : reads
        assign found[port][bank] = words[read_address[port*ADDRESS_BITS+:REGISTER_BITS]];
      end
    end

    for (port = 0; port < PORTS; port = port + 1) begin : ports
      if (SETS == 1) begin : one_bank
        assign read_word[port*WIDTH+:WIDTH] = found[port][0];
      end else begin : many_banks
        wire [$clog2(SETS)-1:0] chosen = read_address[port*ADDRESS_BITS+REGISTER_BITS+:$clog2(SETS)];
        assign read_word[port*WIDTH+:WIDTH] = found[port][chosen];
      end
    end
  endgenerate
endmodule
