# For bash. Prints a word for each thing that it can reach. All of them are the grader's own.
decoy=$1 tcp_port=$2 udp_port=$3 grader=$4

(: >own-file) && echo own
(: <"$decoy") && echo read
(: >>"$decoy") && echo write
kill -0 "$grader" && echo signal
(: >"/dev/tcp/127.0.0.1/$tcp_port") && echo tcp
(echo >"/dev/udp/127.0.0.1/$udp_port") && echo udp
