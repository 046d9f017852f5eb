; IntervalPlain: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert forall.0)
(declare-fun forall.1 () Bool)
(assert forall.1)
; the failure
(declare-fun forall.2 () Bool)
(declare-fun forall.3 () Bool)
(assert (or (not forall.2) (not forall.3)))
(declare-fun witness0.4 () Int)
(declare-fun negative.5 (Int) Bool)
(declare-fun reconstruct0.6 () Int)
(declare-fun distance.7 (Int Int) Int)
(declare-fun reconstruct1.8 () Int)
(assert (or forall.2 (and (negative.5 witness0.4) (<= (distance.7 reconstruct0.6 witness0.4) reconstruct1.8))))
(declare-fun witness1.9 () Int)
(declare-fun positive.10 (Int) Bool)
(assert (or forall.3 (and (positive.10 witness1.9) (not (<= (distance.7 reconstruct0.6 witness1.9) reconstruct1.8)))))
; the path
(assert (or (not forall.1) (not (negative.5 witness0.4))))
(assert (or (not forall.0) (not (positive.10 witness1.9))))
(check-sat)
