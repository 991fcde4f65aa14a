from coursemine.cli import main

main(prog_name="coursemine")
