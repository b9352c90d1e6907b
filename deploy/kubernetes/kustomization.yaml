apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [api.yaml, worker.yaml, recompute.yaml]
# Where you have pushed the image that the Dockerfile builds.
images:
  - { name: vacancy, newName: registry.example.com/vacancy, newTag: 2.0.0 }
