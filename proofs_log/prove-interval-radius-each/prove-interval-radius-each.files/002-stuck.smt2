; Interval: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun radius.0 () Int)
(assert (<= radius.0 0 radius.0))
(declare-fun forall.1 () Bool)
(assert (not forall.1))
; the failure
(declare-fun forall.2 () Bool)
(assert forall.2)
; the sample is realizable
(declare-fun forall.3 () Bool)
(declare-fun forall.4 () Bool)
(assert (and forall.3 forall.4))
; the assumption Distance
(declare-fun forall.5 () Bool)
(declare-fun forall.6 () Bool)
(declare-fun forall.7 () Bool)
(declare-fun forall.8 () Bool)
(assert (and forall.5 forall.6 forall.7 forall.8))
; the assumption Successor
(declare-fun forall.9 () Bool)
(assert (or forall.1 forall.9 (not forall.2)))
(declare-fun target0.10 () Int)
(declare-fun negative.11 (Int) Bool)
(assert (or (not forall.9) (negative.11 target0.10)))
; the sample is realizable
(declare-fun distance.12 (Int Int) Int)
(assert (or (not forall.3) (not (negative.11 target0.10)) (not (<= (distance.12 target0.10 target0.10) radius.0))))
; the assumption Distance
(assert (or (not forall.8) (<= (distance.12 target0.10 target0.10) 0 (distance.12 target0.10 target0.10))))
(check-sat)
