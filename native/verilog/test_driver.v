// Drives a cox_rower through the cases of vectors.hex, and checks every result word and the cycles of every run.
// A case is its operand words and then its result words. With +words it prints what the machine gave.
// Not for synthesis.
module test_driver #(
    parameter WIDTH         = 8,
    parameter INDEX_BITS    = 1,
    parameter OPERAND_WORDS = 1,
    parameter RESULT_WORDS  = 1,
    parameter CASES         = 1,
    parameter CYCLES        = 6
) (
    output reg                   clock,
    output reg                   reset,
    output reg                   start,
    input  wire                  busy,
    output reg                   load,
    output reg  [INDEX_BITS-1:0] index,
    output reg  [     WIDTH-1:0] word_in,
    input  wire [     WIDTH-1:0] word_out
);
  localparam CASE_WORDS = OPERAND_WORDS + RESULT_WORDS;

  reg [WIDTH-1:0] vectors[0:CASES*CASE_WORDS-1];
  integer number, word, cycles;
  reg prints;

  task tick;
    begin
      #1 clock = 1;
      #1 clock = 0;
    end
  endtask

  task load_operands;
    begin
      load = 1;
      for (word = 0; word < OPERAND_WORDS; word = word + 1) begin
        index   = word[INDEX_BITS-1:0];
        word_in = vectors[number*CASE_WORDS+word];
        tick;
      end
      load = 0;
    end
  endtask

  // Every other run keeps `start` and `load` high throughout, which a busy machine must ignore.
  task run;
    begin
      start = 1;
      tick;
      {start, load} = {2{number[0]}};
      for (cycles = 0; busy && cycles <= 2 * CYCLES; cycles = cycles + 1) tick;
      {start, load} = 0;
      if (cycles != CYCLES) $fatal(1, "FAIL: case %0d took %0d cycles, not %0d", number, cycles, CYCLES);
    end
  endtask

  // Starts the machine and resets it after a while, which must leave nothing behind.
  task abandon_a_run;
    begin
      start = 1;
      tick;
      start = 0;
      repeat (number % CYCLES) tick;
      reset = 1;
      tick;
      reset = 0;
    end
  endtask

  task check_results;
    begin
      if (prints) $write("words");
      for (word = 0; word < RESULT_WORDS; word = word + 1) begin
        index = word[INDEX_BITS-1:0];
        tick;
        if (prints) $write(" %h", word_out);
        if (word_out !== vectors[number*CASE_WORDS+OPERAND_WORDS+word]) begin
          $fatal(1, "FAIL: case %0d has a wrong result word %0d", number, word);
        end
      end
      if (prints) $write("\n");
    end
  endtask

  initial begin
    prints = $test$plusargs("words") != 0;
    $readmemh("vectors.hex", vectors);
    {clock, start, load, index, word_in} = 0;
    reset = 1;
    tick;
    reset = 0;

    for (number = 0; number < CASES; number = number + 1) begin
      if (number % 3 == 2) abandon_a_run;
      load_operands;
      run;
      check_results;
    end
    $display("PASS: %0d multiplications, each in %0d cycles", CASES, cycles);
    $finish;
  end
endmodule
