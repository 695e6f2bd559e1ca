# The services alone; see docs/production.md. `trial` adds what they need to be tried out.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [base]
