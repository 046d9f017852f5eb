; Interval: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress0.0) forall.2))
(declare-fun compress1.3 () Int)
(declare-fun forall.4 () Bool)
(assert (and (positive.1 compress1.3) forall.4))
(declare-fun compress3.5 () Int)
(declare-fun largest_radius.6 () Int)
(declare-fun forall.7 () Bool)
(declare-fun forall.8 () Bool)
(assert (and (<= compress3.5 largest_radius.6) (<= 1 compress3.5) forall.7 forall.8))
(declare-fun compress4.9 () Int)
(declare-fun negative.10 (Int) Bool)
(declare-fun compress2.11 () Int)
(declare-fun start.12 (Int) Int)
(declare-fun end.13 (Int) Int)
(declare-fun forall.14 () Bool)
(declare-fun forall.15 () Bool)
(define-fun term.16 () Bool (and (or (not (<= 0 compress4.9)) (negative.10 compress4.9)) (or (not (<= 0 compress4.9)) (not (<= (start.12 compress2.11) (end.13 compress4.9)))) (or (not (<= 0 compress4.9)) forall.14) (or (<= 0 compress4.9) forall.15)))
(assert term.16)
; the range of a term
(declare-fun order.17 () Int)
(assert (and (<= (- 1) compress4.9) (not (<= order.17 compress4.9))))
; the path
(declare-fun compress5.18 () Int)
(declare-fun forall.19 () Bool)
(declare-fun forall.20 () Bool)
(define-fun term.21 () Bool (and (or (not (<= 0 compress5.18)) (negative.10 compress5.18)) (or (not (<= 0 compress5.18)) (not (<= (start.12 compress5.18) (end.13 compress2.11)))) (or (not (<= 0 compress5.18)) forall.19) (or (<= 0 compress5.18) forall.20)))
(assert term.21)
; the range of a term
(assert (and (<= (- 1) compress5.18) (not (<= order.17 compress5.18))))
; the path
(declare-fun reconstruct1.22 () Int)
(declare-fun reconstruct0.23 () Int)
(declare-fun distance.24 (Int Int) Int)
(define-fun term.25 () Bool (or (= compress0.0 compress1.3) (<= (distance.24 reconstruct0.23 (ite (not (= compress0.0 compress1.3)) compress0.0 (- 1))) reconstruct1.22)))
(define-fun term.26 () Bool (and (<= reconstruct1.22 largest_radius.6) (<= 1 reconstruct1.22) term.25 (<= (distance.24 reconstruct0.23 compress1.3) reconstruct1.22) (or (not (<= 0 compress4.9)) (not (<= (distance.24 reconstruct0.23 compress4.9) reconstruct1.22))) (or (not (<= 0 compress5.18)) (not (<= (distance.24 reconstruct0.23 compress5.18) reconstruct1.22))) (or (not (<= 0 compress4.9)) (not (<= (start.12 reconstruct0.23) (end.13 compress4.9)))) (or (not (<= 0 compress5.18)) (not (<= (start.12 compress5.18) (end.13 reconstruct0.23))))))
(assert term.26)
; the failure
(declare-fun forall.27 () Bool)
(declare-fun forall.28 () Bool)
(assert (or (not forall.27) (not forall.28)))
(declare-fun witness3.29 () Int)
(assert (or forall.27 (and (negative.10 witness3.29) (<= (distance.24 reconstruct0.23 witness3.29) reconstruct1.22))))
(declare-fun witness4.30 () Int)
(assert (or forall.28 (and (positive.1 witness4.30) (not (<= (distance.24 reconstruct0.23 witness4.30) reconstruct1.22)))))
; the assumption Distance
(declare-fun forall.31 () Bool)
(declare-fun forall.32 () Bool)
(declare-fun forall.33 () Bool)
(declare-fun forall.34 () Bool)
(assert (and forall.31 forall.32 forall.33 forall.34))
; the assumption Segments
(declare-fun forall.35 () Bool)
(declare-fun forall.36 () Bool)
(assert (and forall.35 forall.36))
; the assumption Adjacency
(declare-fun forall.37 () Bool)
(declare-fun forall.38 () Bool)
(assert (and forall.37 forall.38))
; the assumption Leftwards
(declare-fun forall.39 () Bool)
(assert forall.39)
; the assumption Rightwards
(declare-fun forall.40 () Bool)
(assert forall.40)
; the path
(define-fun term.41 () Bool (or (not forall.19) (not (negative.10 witness3.29)) (<= (start.12 witness3.29) (end.13 compress2.11)) (<= (start.12 compress5.18) (start.12 witness3.29))))
(assert term.41)
(assert (or (not forall.8) (not (negative.10 witness3.29)) (not (<= (distance.24 compress2.11 witness3.29) compress3.5))))
(assert (or (not forall.15) (not (negative.10 witness3.29)) (<= (start.12 compress2.11) (end.13 witness3.29))))
; the assumption Segments
(assert (or (not forall.35) (not (<= (end.13 reconstruct0.23) (start.12 reconstruct0.23)))))
(define-fun term.42 () Bool (or (not forall.35) (not (<= 0 compress5.18)) (<= order.17 compress5.18) (not (<= (end.13 compress5.18) (start.12 compress5.18)))))
(assert term.42)
; the assumption Rightwards
(define-fun term.43 () Bool (or (not forall.40) (not (<= 0 compress5.18)) (<= order.17 compress5.18) (not (<= (start.12 reconstruct0.23) (end.13 compress5.18))) (<= (start.12 witness3.29) (end.13 reconstruct0.23)) (not (<= (start.12 compress5.18) (start.12 witness3.29))) (<= (distance.24 reconstruct0.23 compress5.18) (distance.24 reconstruct0.23 witness3.29))))
(assert term.43)
; the path
(define-fun term.44 () Bool (or (not forall.14) (not (negative.10 witness3.29)) (<= (start.12 compress2.11) (end.13 witness3.29)) (<= (end.13 witness3.29) (end.13 compress4.9))))
(assert term.44)
; the assumption Adjacency
(define-fun term.45 () Bool (or (not forall.38) (not (<= (start.12 witness3.29) (end.13 compress2.11))) (not (<= (start.12 compress2.11) (end.13 witness3.29))) (<= (distance.24 compress2.11 witness3.29) 1)))
(assert term.45)
; the assumption Leftwards
(define-fun term.46 () Bool (or (not forall.39) (not (<= 0 compress4.9)) (<= order.17 compress4.9) (not (<= (start.12 compress4.9) (end.13 reconstruct0.23))) (<= (start.12 reconstruct0.23) (end.13 witness3.29)) (not (<= (end.13 witness3.29) (end.13 compress4.9))) (<= (distance.24 reconstruct0.23 compress4.9) (distance.24 reconstruct0.23 witness3.29))))
(assert term.46)
; the path
(assert (or (not forall.20) (not (negative.10 witness3.29)) (<= (start.12 witness3.29) (end.13 compress2.11))))
(assert (or (not forall.2) (not (positive.1 witness4.30)) (<= (end.13 compress0.0) (end.13 witness4.30))))
; the assumption Distance
(define-fun term.47 () Bool (<= (distance.24 reconstruct0.23 witness4.30) (distance.24 witness4.30 reconstruct0.23) (distance.24 reconstruct0.23 witness4.30)))
(assert (or (not forall.31) term.47))
; the assumption Segments
(assert (or (not forall.35) (not (<= (end.13 witness4.30) (start.12 witness4.30)))))
; the assumption Leftwards
(define-fun term.48 () Bool (or (not forall.39) (not (<= (start.12 witness4.30) (end.13 reconstruct0.23))) (<= (start.12 reconstruct0.23) (end.13 compress0.0)) (not (<= (end.13 compress0.0) (end.13 witness4.30))) (<= (distance.24 reconstruct0.23 witness4.30) (distance.24 reconstruct0.23 compress0.0))))
(assert term.48)
; the assumption Adjacency
(define-fun term.49 () Bool (or (not forall.38) (not (<= (start.12 reconstruct0.23) (end.13 witness4.30))) (not (<= (start.12 witness4.30) (end.13 reconstruct0.23))) (<= (distance.24 witness4.30 reconstruct0.23) 1)))
(assert term.49)
; the assumption Rightwards
(define-fun term.50 () Bool (or (not forall.40) (not (<= (start.12 reconstruct0.23) (end.13 witness4.30))) (<= (start.12 compress1.3) (end.13 reconstruct0.23)) (not (<= (start.12 witness4.30) (start.12 compress1.3))) (<= (distance.24 reconstruct0.23 witness4.30) (distance.24 reconstruct0.23 compress1.3))))
(assert term.50)
; the path
(assert (or (not forall.4) (not (positive.1 witness4.30)) (<= (start.12 witness4.30) (start.12 compress1.3))))
; the assumption Segments
(define-fun term.51 () Bool (or (not forall.35) (not (<= 0 compress4.9)) (<= order.17 compress4.9) (not (<= (end.13 compress4.9) (start.12 compress4.9)))))
(assert term.51)
(check-sat)
