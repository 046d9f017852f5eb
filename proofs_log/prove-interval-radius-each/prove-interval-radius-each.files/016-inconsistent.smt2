; Interval: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(declare-fun forall.3 () Bool)
(define-fun term.4 () Bool (and (or (not (<= 0 compress0.0)) (positive.1 compress0.0)) (or (not (<= 0 compress0.0)) forall.2) (or (<= 0 compress0.0) forall.3)))
(assert term.4)
; the range of a term
(declare-fun order.5 () Int)
(assert (and (<= (- 1) compress0.0) (not (<= order.5 compress0.0))))
; the path
(declare-fun compress1.6 () Int)
(declare-fun forall.7 () Bool)
(define-fun term.8 () Bool (and (or (not (<= 0 compress1.6)) (positive.1 compress1.6)) (or (not (<= 0 compress1.6)) forall.7) (or (<= 0 compress1.6) forall.3)))
(assert term.8)
; the range of a term
(assert (and (<= (- 1) compress1.6) (not (<= order.5 compress1.6))))
; the path
(declare-fun radius.9 () Int)
(declare-fun forall.10 () Bool)
(declare-fun forall.11 () Bool)
(assert (and (<= 1 radius.9) forall.10 forall.11))
(declare-fun compress3.12 () Int)
(declare-fun negative.13 (Int) Bool)
(declare-fun compress2.14 () Int)
(declare-fun start.15 (Int) Int)
(declare-fun end.16 (Int) Int)
(declare-fun forall.17 () Bool)
(declare-fun forall.18 () Bool)
(define-fun term.19 () Bool (and (or (not (<= 0 compress3.12)) (negative.13 compress3.12)) (or (not (<= 0 compress3.12)) (not (<= (start.15 compress2.14) (end.16 compress3.12)))) (or (not (<= 0 compress3.12)) forall.17) (or (<= 0 compress3.12) forall.18)))
(assert term.19)
; the range of a term
(assert (and (<= (- 1) compress3.12) (not (<= order.5 compress3.12))))
; the path
(declare-fun compress4.20 () Int)
(declare-fun forall.21 () Bool)
(declare-fun forall.22 () Bool)
(define-fun term.23 () Bool (and (or (not (<= 0 compress4.20)) (negative.13 compress4.20)) (or (not (<= 0 compress4.20)) (not (<= (start.15 compress4.20) (end.16 compress2.14)))) (or (not (<= 0 compress4.20)) forall.21) (or (<= 0 compress4.20) forall.22)))
(assert term.23)
; the range of a term
(assert (and (<= (- 1) compress4.20) (not (<= order.5 compress4.20))))
; the path
(declare-fun reconstruct0.24 () Int)
(declare-fun distance.25 (Int Int) Int)
(define-fun term.26 () Bool (or (= compress0.0 compress1.6) (not (<= 0 compress0.0)) (<= (distance.25 reconstruct0.24 (ite (not (= compress0.0 compress1.6)) compress0.0 (- 1))) radius.9)))
(define-fun term.27 () Bool (and (<= 1 radius.9) term.26 (or (not (<= 0 compress1.6)) (<= (distance.25 reconstruct0.24 compress1.6) radius.9)) (or (not (<= 0 compress3.12)) (not (<= (distance.25 reconstruct0.24 compress3.12) radius.9))) (or (not (<= 0 compress4.20)) (not (<= (distance.25 reconstruct0.24 compress4.20) radius.9))) (or (not (<= 0 compress3.12)) (not (<= (start.15 reconstruct0.24) (end.16 compress3.12)))) (or (not (<= 0 compress4.20)) (not (<= (start.15 compress4.20) (end.16 reconstruct0.24))))))
(assert term.27)
; the failure
(declare-fun forall.28 () Bool)
(declare-fun forall.29 () Bool)
(assert (or (not forall.28) (not forall.29)))
(declare-fun witness0.30 () Int)
(assert (or forall.28 (and (negative.13 witness0.30) (<= (distance.25 reconstruct0.24 witness0.30) radius.9))))
(declare-fun witness1.31 () Int)
(assert (or forall.29 (and (positive.1 witness1.31) (not (<= (distance.25 reconstruct0.24 witness1.31) radius.9)))))
; the assumption Segments
(declare-fun forall.32 () Bool)
(declare-fun forall.33 () Bool)
(assert (and forall.32 forall.33))
; the assumption Adjacency
(declare-fun forall.34 () Bool)
(declare-fun forall.35 () Bool)
(assert (and forall.34 forall.35))
; the assumption Leftwards
(declare-fun forall.36 () Bool)
(assert forall.36)
; the assumption Rightwards
(declare-fun forall.37 () Bool)
(assert forall.37)
; the assumption Segments
(assert (or (not forall.32) (not (<= (end.16 reconstruct0.24) (start.15 reconstruct0.24)))))
; the path
(define-fun term.38 () Bool (or (not forall.17) (not (negative.13 witness0.30)) (<= (start.15 compress2.14) (end.16 witness0.30)) (<= (end.16 witness0.30) (end.16 compress3.12))))
(assert term.38)
(define-fun term.39 () Bool (or (not forall.21) (not (negative.13 witness0.30)) (<= (start.15 witness0.30) (end.16 compress2.14)) (<= (start.15 compress4.20) (start.15 witness0.30))))
(assert term.39)
(assert (or (not forall.11) (not (negative.13 witness0.30)) (not (<= (distance.25 compress2.14 witness0.30) radius.9))))
; the assumption Leftwards
(define-fun term.40 () Bool (or (not forall.36) (not (<= 0 compress3.12)) (<= order.5 compress3.12) (not (<= (start.15 compress3.12) (end.16 reconstruct0.24))) (<= (start.15 reconstruct0.24) (end.16 witness0.30)) (not (<= (end.16 witness0.30) (end.16 compress3.12))) (<= (distance.25 reconstruct0.24 compress3.12) (distance.25 reconstruct0.24 witness0.30))))
(assert term.40)
; the assumption Rightwards
(define-fun term.41 () Bool (or (not forall.37) (not (<= 0 compress4.20)) (<= order.5 compress4.20) (not (<= (start.15 reconstruct0.24) (end.16 compress4.20))) (<= (start.15 witness0.30) (end.16 reconstruct0.24)) (not (<= (start.15 compress4.20) (start.15 witness0.30))) (<= (distance.25 reconstruct0.24 compress4.20) (distance.25 reconstruct0.24 witness0.30))))
(assert term.41)
; the assumption Adjacency
(define-fun term.42 () Bool (or (not forall.35) (not (<= (start.15 witness0.30) (end.16 compress2.14))) (not (<= (start.15 compress2.14) (end.16 witness0.30))) (<= (distance.25 compress2.14 witness0.30) 1)))
(assert term.42)
; the path
(assert (or (not forall.3) (not (positive.1 witness1.31))))
; the assumption Segments
(define-fun term.43 () Bool (or (not forall.32) (not (<= 0 compress3.12)) (<= order.5 compress3.12) (not (<= (end.16 compress3.12) (start.15 compress3.12)))))
(assert term.43)
(define-fun term.44 () Bool (or (not forall.32) (not (<= 0 compress4.20)) (<= order.5 compress4.20) (not (<= (end.16 compress4.20) (start.15 compress4.20)))))
(assert term.44)
; the path
(assert (or (not forall.18) (not (negative.13 witness0.30)) (<= (start.15 compress2.14) (end.16 witness0.30))))
(assert (or (not forall.22) (not (negative.13 witness0.30)) (<= (start.15 witness0.30) (end.16 compress2.14))))
; the assumption Segments
(assert (or (not forall.32) (not (<= (end.16 witness1.31) (start.15 witness1.31)))))
; the path
(assert (or (not forall.2) (not (positive.1 witness1.31)) (<= (end.16 compress0.0) (end.16 witness1.31))))
(assert (or (not forall.7) (not (positive.1 witness1.31)) (<= (start.15 witness1.31) (start.15 compress1.6))))
; the assumption Rightwards
(define-fun term.45 () Bool (or (not forall.37) (not (<= 0 compress1.6)) (<= order.5 compress1.6) (not (<= (start.15 reconstruct0.24) (end.16 witness1.31))) (<= (start.15 compress1.6) (end.16 reconstruct0.24)) (not (<= (start.15 witness1.31) (start.15 compress1.6))) (<= (distance.25 reconstruct0.24 witness1.31) (distance.25 reconstruct0.24 compress1.6))))
(assert term.45)
; the assumption Adjacency
(define-fun term.46 () Bool (or (not forall.35) (not (<= (start.15 witness1.31) (end.16 reconstruct0.24))) (not (<= (start.15 reconstruct0.24) (end.16 witness1.31))) (<= (distance.25 reconstruct0.24 witness1.31) 1)))
(assert term.46)
; the assumption Leftwards
(define-fun term.47 () Bool (or (not forall.36) (not (<= 0 compress0.0)) (<= order.5 compress0.0) (not (<= (start.15 witness1.31) (end.16 reconstruct0.24))) (<= (start.15 reconstruct0.24) (end.16 compress0.0)) (not (<= (end.16 compress0.0) (end.16 witness1.31))) (<= (distance.25 reconstruct0.24 witness1.31) (distance.25 reconstruct0.24 compress0.0))))
(assert term.47)
(check-sat)
